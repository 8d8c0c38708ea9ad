# 모델이 쓴 번역이며, 원어민의 검토를 거치지 않았습니다.
# 이름 뒤에는 항상 "님"을 붙입니다. 그래서 어떤 이름이 와도 조사가 맞습니다.

number = { $n }
number-run = { $low }부터 { $high }
list-and = { $before }, { $after }
list-or = { $before } 또는 { $after }
list-comma = { $before }, { $after }

language-name = { $tag ->
    [en] 영어
    [de] 독일어
    [es] 스페인어
    [ko] 한국어
   *[other] { $own }
}

# 단위 앞에 오는 수.
counted = { $count ->
    [1] 한
    [2] 두
    [3] 세
    [4] 네
    [5] 다섯
    [6] 여섯
    [7] 일곱
    [8] 여덟
    [9] 아홉
    [10] 열
    [11] 열한
    [12] 열두
    [13] 열세
    [14] 열네
   *[other] { $count }
}
seat-unnamed = { $number }번
seat-in-list = { $you ->
    [yes] 참가자 님
   *[no] { $name } 님
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name } 님,
}

line = { $parts }
line-part = { $label } { $value }
seat-cell = P{ $number }:
seat-numbered = { $number }번 { $name }

odds = { $exact ->
    [yes] { $tries }번에 { $wins }번 꼴
   *[no] 대략 { $tries }번에 { $wins }번 꼴
}
    .full = { $percent }퍼센트, 대략 { $tries }번에 { $wins }번 꼴
    .short = { $percent }%
odds-none = 0퍼센트
odds-certain = 100퍼센트
