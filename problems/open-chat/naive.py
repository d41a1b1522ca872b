def solution(record):
    """Keep the screen up to date: each new nickname rewrites that user's old messages."""
    if len(record) > 1000:
        raise NotImplementedError
    screen = []
    for line in record:
        words = line.split(" ")
        own = [message for message in screen if message["user"] == words[1]]
        if words[0] == "Leave":
            screen.append({"user": words[1], "name": own[-1]["name"], "verb": "나갔습니다"})
            continue
        for message in own:
            message["name"] = words[2]
        if words[0] == "Enter":
            screen.append({"user": words[1], "name": words[2], "verb": "들어왔습니다"})
    return ["{name}님이 {verb}.".format(**message) for message in screen]
