MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    nicknames = {}
    events = []
    for line in record:
        action, user, *nickname = line.split()
        if nickname:
            nicknames[user] = nickname[0]
        if action in MESSAGES:
            events.append((user, action))
    return [nicknames[user] + MESSAGES[action] for user, action in events]
