number-run = { $low }부터 { $high }

language-name = { $tag ->
    [en] 영어
    [de] 독일어
    [es] 스페인어
    [ko] 한국어
   *[other] { $own }
}

line = { $parts }
line-part = { $label } { $value }
# Same as English
seat-cell = P{ $number }:

odds = { $exact ->
    [yes] { $tries }번에 { $wins }번 꼴
   *[no] 대략 { $tries }번에 { $wins }번 꼴
}
    .full = { $percent }퍼센트, 대략 { $tries }번에 { $wins }번 꼴
    .short = { $percent }%
odds-none = 0퍼센트
odds-certain = 100퍼센트
