# Takes the squarest rectangle of the right area, without counting its border.
def solution(brown, yellow):
    area = brown + yellow
    for height in range(int(area**0.5), 0, -1):
        if area % height == 0:
            return [area // height, height]
