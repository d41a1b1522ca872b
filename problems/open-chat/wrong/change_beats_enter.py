# Applies every Change after every Enter, whatever their order in the log.
def solution(record):
    lines = [line.split() for line in record]
    names = {words[1]: words[2] for words in lines if words[0] == "Enter"}
    names.update({words[1]: words[2] for words in lines if words[0] == "Change"})
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    return [names[words[1]] + endings[words[0]] for words in lines if words[0] != "Change"]
