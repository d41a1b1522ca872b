# Drops a user's nickname when they leave, though their messages still need it.
def solution(record):
    names = {}
    lines = [line.split() for line in record]
    for words in lines:
        if words[0] == "Leave":
            del names[words[1]]
        else:
            names[words[1]] = words[2]
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    return [names[words[1]] + endings[words[0]] for words in lines if words[0] != "Change"]
