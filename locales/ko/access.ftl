## 스크린 리더와 함께

offer-screen-reader = 스크린 리더가 켜져 있습니다. 제가 말하지 않고 글만 쓸 수 있습니다. 바꿀까요?
tip-single-keys = 엔터 없이 키 하나로 답하려면 "한 키 모드"를 입력하세요.
tip-effects = 게임 소리를 들으려면 "효과음 켜"를 입력하세요.
    .keys = 게임 소리를 들으려면 슬래시를 누르고 "효과음 켜"를 입력하세요.
microphone-is-shut = 마이크는 꺼져 있습니다. 말로 하려면 "버튼 모드"를 입력하세요.
listening-keyboard = 마이크를 꺼 둡니다. 켜려면 "버튼 모드"를 입력하세요.
check-keyboard = 그러면 말을 전혀 듣지 못합니다. 키보드만 쓸까요?
heard-nothing = 들린 명령이 없습니다.
no-speaker-for-effects = 지금은 소리를 낼 수 없습니다. 스피커가 연결되어 있는지 확인하세요.
announcer-finds-no-reader = 알림을 받는 스크린 리더가 없어 글로 씁니다. 스크린 리더로 그 글을 읽으면 됩니다.
announcer-has-no-braille = { $reader } 알림은 점자 단말기에 나오지 않아 글로 씁니다.
announcer-not-with-speech = 제가 말하는 동안에는 스크린 리더로 알리지 않습니다.

## 키

keys-single = 이제 키를 누르면 바로 실행됩니다. 슬래시로 글을 입력하고, M은 메뉴입니다.
keys-line = 이제 키를 누른 뒤 엔터를 치세요.
help-single-keys = 키는 바로 실행됩니다. T는 차례, S는 점수, D는 테이블입니다. 쉼표와 마침표로 지난 일을 넘겨 보고, 물음표는 도움말입니다.
help-more-keys = Y는 네, N은 아니요, M은 메뉴, P는 일시 정지, C는 계속, U는 뒤로, X는 통과, Q는 종료입니다. 스페이스는 R과 같습니다. 엔터는 질문을 다시 들려줍니다. 슬래시로 글을 입력합니다.
help-control-keys = F1은 도움말, 컨트롤 S는 저장, 컨트롤 Q는 종료, ESC는 취소입니다.
key-unknown = 지금은 쓰지 않는 키입니다. 물음표는 도움말입니다.
    .short = 없는 키
more-digits = { $digits }, 엔터 또는 다음 숫자.
    .short = { $digits }, 엔터?
ask-words = 입력할 말?
ask-key = 바꿀 명령: { $command }. 새 키는?
key-not-free = 글자나 기호 하나를 알려 주세요. 숫자, 스페이스, 슬래시는 바꿀 수 없습니다.
key-moved = 이제 { $key } 키: { $command }.
key-name = { $kind ->
    [comma] 쉼표
    [period] 마침표
    [question] 물음표
   *[other] { $key }
}
usual-keys = 모든 키가 원래대로입니다.

## 점자

braille-on = 점자 모드, { $n }칸.
braille-off = 점자 모드를 껐습니다.
braille-widths = 점자 줄은 { $low }칸에서 { $high }칸까지 됩니다.
gist-wins = { $you ->
    [yes] 승리!
   *[no] { $name } 승리!
}
    .short = { gist-name }!
gist-refused = 안 됨.
    .short = 안 됨
gist-draw = 무승부.
gist-score = { gist-name } { $count }
    .short = { $count }
gist-name = { $you ->
    [yes] 나
   *[no] { $name }
}

## 메뉴

menu-heading = { $title }.
menu-entry = { $number }: { CAP($label) }.
ask-menu = { $more ->
    [yes] 몇 번인가요? 더 들으려면 통과라고 하세요.
   *[no] 몇 번인가요?
}
    .prompt = { $more ->
        [yes] { $low }에서 { $high }, 또는 통과?
       *[no] { $high ->
            [1] 1번을 고를까요?
           *[other] { $low }에서 { $high }번?
        }
    }
    .short = { $low }-{ $high }?
menu-how = 번호를 고르거나 화살표로 옮긴 뒤 엔터를 치세요. 뒤로는 이 목록을, ESC나 아니요는 메뉴를 닫습니다.
commands-section = { $title }: { $examples }.
menu-name = { $item ->
    [answers] 선택
    [position] 현재 상황
    [learning] 도움과 조언
    [games] 멈춤과 끝내기
    [people] 사람
    [profiles] 가족 명단
    [natural-voice] 자연 목소리
    [settings] 설정
    [voice] 음성
    [sounds] 소리
    [listening] 듣기
    [keyboard] 키와 점자
    [other] 기타
    [output] 말하는 쪽
    [speed] 속도
    [volume] 음량
    [speaking-voice] 목소리
    [language] 언어
    [detail] 설명 길이
    [effects] 효과음
    [stereo] 스테레오
    [speaker] 스피커
    [when] 듣는 때
    [interruptions] 끼어들기
    [patience] 기다림
    [microphone] 마이크
    [single-keys] 한 키 모드
    [change-key] 키 변경
    [usual-keys] 키 초기화
    [braille] 점자
    [hints] 힌트
    [reset] 설정 초기화
   *[menu] 메뉴
}
setting = { CAP($setting) }: { $value }
setting-rate = 분당 { $n }단어
setting-percent = { $n }퍼센트
setting-cells = { $n }칸
setting-value = { $value ->
    [on] 켜짐
    [speech] 게임
    [screen-reader] 스크린 리더
    [text] 글자
    [brief] 짧게
    [normal] 보통
    [full] 자세히
    [always] 항상 듣기
    [wake-word] 호출 모드
    [push-to-talk] 버튼 모드
    [keyboard] 키보드 모드
    [more] 시간 더
    [less] 시간 짧게
    [faster] 빠르게
    [slower] 느리게
    [louder] 크게
    [quieter] 작게
    [effects-louder] 효과음 크게
    [effects-quieter] 효과음 작게
   *[off] 꺼짐
}
