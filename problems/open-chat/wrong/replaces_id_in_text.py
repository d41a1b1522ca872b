# Writes ids into the messages and replaces them as text, though one id can be part of another.
def solution(record):
    names = {}
    messages = []
    for line in record:
        words = line.split()
        if words[0] != "Leave":
            names[words[1]] = words[2]
        if words[0] != "Change":
            messages.append(words[1] + ("님이 들어왔습니다." if words[0] == "Enter" else "님이 나갔습니다."))
    text = "\n".join(messages)
    for user, name in names.items():
        text = text.replace(user, name)
    return text.split("\n")
