## voicegame locales check

check-endless-message = { $id } 메시지가 자기 자신을 쓰거나 다른 메시지를 { $limit }번 넘게 씁니다.
check-note = { $path }: 참고: { $note }
check-progress = { $tag }: 전체의 { $percent }%, 게임 하나에 필요한 핵심의 { $core }%가 번역되었습니다.
check-next = 다음에 번역할 파일: { $path }{ $count ->
    [0] {""}
   *[other] . 남은 메시지 { $count }개, 먼저 { $names }
}
usage-daily = --daily에는 2027-03-01 같은 날짜가 필요합니다. 받은 값: "{ $given }"
check-note-messages = 메시지 { $count }개가 없어 영어로 나옵니다: { $names }
check-note-commands = 명령 { $count }개에 문구가 없어 영어로 알아듣습니다: { $names }
check-note-variables = 영어에서는 쓰지 않는 변수입니다. 변수를 받지 못한 메시지는 영어로 나옵니다: { $names }
check-note-unused = 게임에서 쓰지 않는 키입니다: { $names }
check-model-missing = { $tag }: 음성 모델이 설치되어 있지 않아 어휘는 검사하지 않았습니다. 실행하세요: voicegame models install { $tag }
check-model-unnamed = { $tag }: 매니페스트에 음성 모델이 없어 어휘는 검사하지 않았습니다.
check-unusable-value = "{ $text }" 문장이 "{ $command }" 값을 내는데, 게임에서 쓸 수 없습니다. 목록에서는 키가 아니라 등호 뒤의 말을 번역하세요.
