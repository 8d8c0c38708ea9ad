## 지난번 자리

ask-last-table = { $names }, 또 할까요?
    .full = 지난번에는 { $game } 게임을 했습니다. 지난번 그대로라고 하거나, { $games } 중에서 고르세요. { $names }, 또 할까요?
    .prompt = 그대로? 아니면 어느 게임?
    .lead = 지난번에는 { $game } 게임을 했습니다. { $games } 중에서 골라도 됩니다. { $names }, 또 할까요?
    .again = 같은 사람들끼리 { $game } 게임을 또 할까요?
    .example = 지난번 그대로라고 하거나, { $games } 중에서 고르세요. 어떻게 할까요?
    .help = 지난번 그대로라고 하면 같은 사람들로 { $game } 게임을 바로 시작합니다. 새로 정하려면 게임 이름을 말하세요. 이름을 바꾸거나 지우려면 가족 명단이라고 하세요.
    .short = 또? y/n
check-same-again = 지난번 그대로 할까요?
    .button = 지난번과 같이
no-last-table = 아직 기억하는 자리가 없습니다.

## 가족 명단

no-profiles = 아직 이름을 아는 사람이 없습니다.
no-profile = 이름이 없는 참가자는 명단에 없습니다.
profile-title = { $name } 님
profile-record = 전적
profile-little = 어린이 도움: { $little ->
    [yes] 켜짐
   *[no] 꺼짐
}
profile-rename = 이름 바꾸기
profile-forget = 지우기
check-forget = 전적이 모두 사라집니다. { $name } 님을 지울까요?
forgotten = { $name } 님을 지웠습니다.
plain-yes-needed = 되돌릴 수 없는 일이니 네 또는 아니요로만 답해 주세요.
change-is-pending = 바꾼 내용을 저장하지 못해서 지금만 적용됩니다. 계속 시도하겠습니다.
profiles-not-stored = 프로필의 최근 변경 내용을 저장하지 못했습니다.
profiles-out-of-reach = 프로필을 열 수 없습니다. { $reason }
profile-is-gone = 그 프로필은 이제 없습니다.
which-person = { $names } 중 누구인지 모르겠습니다. 이름을 정확히 알려 주세요.
some-others = 다른 분들
check-without-others = 다른 분들 없이 시작할까요?
check-more-people = { $count ->
    [0] 더 없나요?
    [1] 한 명이 더 하나요?
   *[other] { $count }명이 더 하나요?
}
    .button = { $count ->
        [0] 더 없음
       *[other] { $count }명 더
    }
ask-more-people = 또 누가 하나요?
    .prompt = 또 누구? 또는 몇 명 더?
    .again = 몇 명이 더 하나요?
    .example = { $high }명까지 말하거나, 없어요라고 하세요. 몇 명이 더 하나요?
    .help = 나머지 분들의 이름이나 인원을 말하세요. 더 없으면 없어요라고 하세요.
    .short = 또 누구?
    .full = 이름을 말하거나, 몇 명 더 있는지 말하세요. 또 누가 하나요?
    .lead = { "" }
ask-same-person = { $known } 님을 알고 있습니다. { $name } 님이 같은 분인가요?
ask-new-name = { $name } 님을 이제 뭐라고 부를까요?
    .prompt = 새 이름?
    .again = 새 이름이 무엇인가요?
    .example = 잘못 알아들으면 입력해 주세요. 이름이 무엇인가요?
    .help = 이름을 말하거나 입력하세요. 그만두려면 통과라고 하세요.
check-rename = { $old } 님을 { $name } 님으로 바꿀까요?
renamed = { $old } 님은 이제 { $name } 님입니다.
check-give-up = 그대로 둘까요?
    .button = 취소

## 어린이

little-on = { seat-in-list }은 도움을 더 받습니다. 천천히 말하고, 고르기 쉽게 해 드립니다.
little-off = { seat-in-list }은 이제 도움 없이 합니다.
check-little-on = { seat-in-list }을 더 도와 드릴까요?
check-little-off = { seat-in-list }의 도움을 끌까요?

## 오고 가는 사람

seat-left = { $bot } 님이 { seat-in-list }의 자리를 맡습니다. 돌아오면 다시 왔어라고 하세요.
check-leave = { $last ->
    [yes] 그러면 컴퓨터끼리 계속합니다.
   *[no] {""}
} { seat-in-list } 대신 컴퓨터가 할까요?
seat-taken-back = { seat-in-list }, 어서 오세요! { $bot } 님의 자리를 이어받습니다.
check-come-back = { seat-in-list }이 돌아왔나요?
nobody-has-left = 자리를 비운 사람이 없습니다. 컴퓨터 대신 하려면 나도 할래라고 하세요.
ask-newcomer = 어서 오세요! 이름이 무엇인가요?
    .prompt = 이름?
    .again = 뭐라고 부를까요?
    .example = 잘못 알아들으면 입력해 주세요. 이름이 무엇인가요?
    .help = 이름을 말하거나 입력하세요. 그만두려면 통과라고 하세요.
check-join = { $name } 님이 { $bot } 님 대신 할까요?
seat-is-kept = { $name } 님을 위해 맡아 둔 자리입니다.
seat-joined = { $name } 님, 반갑습니다! { $bot } 님의 자리를 이어받습니다.
already-playing = { $name } 님은 이미 하고 있습니다.
no-bot-to-replace = 중간에는 컴퓨터 자리만 이어받을 수 있습니다. 인원을 늘리려면 새 게임이라고 하세요.
that-is-a-bot = { $name } 님은 컴퓨터입니다.
nobody-is-seated = 지금은 자리에 사람이 없습니다.
only-bots-left = 컴퓨터만 남았습니다. 결과만 들으려면 통과라고 하세요.
    .keys = 컴퓨터만 남았습니다. 결과만 들으려면 X를 누르세요.
check-all-owed = 한꺼번에 모두 할까요?

## 판이 끝난 뒤. 모두 한 문장입니다.

evening-score = { $games }판을 한 지금, { $wins }입니다.
evening-wins = { seat-in-list } { $count }승
milestone-first-win = { seat-in-list }의 첫 승리입니다!
milestone-streak = { seat-in-list }, { $count }연승입니다!
milestone-games = { seat-in-list }은 저와 벌써 { $count }판을 했습니다.

## 전적

statistics = { seat-in-list }은 { $games }판을 { $share ->
    [none] 했고, 첫 승리를 기다리고 있습니다.
    [all] 해서 모두 이겼습니다.
   *[some] 해서 { $wins }판을 이겼습니다. { winning-run }
}
winning-run = { $streak ->
    [0] { $best ->
        [0] {""}
        [1] {""}
       *[other] 최고 기록은 { $best }연승입니다.
    }
    [1] { $best ->
        [1] {""}
       *[other] 최고 기록은 { $best }연승입니다.
    }
   *[other] 지금 { $streak }연승 중입니다.
}
record-none = { $name } 님은 아직 끝낸 판이 없습니다.
record-of-game = { $game } 게임은 { $parts }입니다.
record-part = { $level ->
    [people] 사람끼리
    [easy] 쉬운 상대와
    [hard] 어려운 상대와
   *[normal] 보통 상대와
} { $games }판 중 { $share ->
    [none] 아직 무승
   *[other] { $wins }승
}

## 도전 사다리

ladder-opponents = { $level ->
    [easy] 쉬운
    [hard] 어려운
   *[normal] 보통
} 상대 { $names } 님
ladder-up = 한 단계 올랐으니, 다음 도전이라고 하면 { $opponents }을 만납니다.
ladder-next = { $game } 다음 도전이라고 하면 { $opponents }을 만납니다.
ladder-top = 사다리 꼭대기에 올랐습니다! 새 도전은 오늘의 게임이라고 하세요. 다음 도전이라고 하면 { $opponents }을 다시 만납니다.
ladder-climbed = 사다리는 끝까지 올랐습니다.
check-climber = { $name } 님이 혼자 다음 도전을 할까요?
tip-alone = 경기 분석이라고 하면 어떻게 했는지 알려 드립니다. 오늘의 게임이라고 하면 오늘 모두에게 똑같은 게임을 합니다.
review-comes-after = 게임이 끝난 직후에 물어봐 주세요.
date = { $year }년 { $month }월 { $day }일
daily-begins = { $day }의 게임입니다. { $counts ->
    [yes] 이번 첫 시도만 기록됩니다.
   *[no] 이번에는 기록되지 않습니다.
}
daily-result = { $day } { $game }: { $you ->
    [yes] {""}
   *[no] { $name } 님
} { $won ->
    [yes] 승리
   *[no] 승리 못 함
}, { $score }{ $run ->
    [1] .
   *[other] , { $run }일 연속.
}
check-daily-again = 기록 없이 한 번 더 할까요?
who-plays-first = 누가 하는지 알아야 합니다. 먼저 게임과 참가자를 정하고 다시 말해 주세요.
daily-is-under-way = 지금 하고 있는 게임이 그 게임입니다.
not-for-the-day = 수를 무르면 이겨도 오늘의 게임 승리로는 기록되지 않습니다.
daily-win-does-not-count = 수를 물렀기 때문에 이번 승리는 오늘의 기록에 들어가지 않습니다.
button-review = 경기 분석
button-daily = 오늘의 게임
button-ladder = 다음 도전
ladder-under-rules = { $rules } 규칙으로 { $opponents }

## 자연스러운 목소리

natural-voice-on = 가능하면 자연스러운 목소리를 쓰겠습니다.
natural-voice-off = 시스템 목소리를 쓰겠습니다.
natural-needs-extra = 자연스러운 목소리에는 Piper가 필요합니다. voicegame 폴더에서 실행하세요: pipx install --force ".[natural-voice]"
natural-none = { $language }에는 공개 라이선스의 자연스러운 목소리가 없어서 시스템 목소리를 씁니다.
natural-fetching = { $language } 목소리 { $megabytes }메가바이트를 받고 있습니다. 그동안 계속해도 됩니다.
natural-ready = { $language } 목소리가 준비되었습니다.
natural-not-fetched = 자연스러운 목소리를 받지 못해서 이 목소리를 계속 씁니다. { $reason }
natural-failed = 자연스러운 목소리가 멈춰서 시스템 목소리를 씁니다. 다시 해 보려면 기본 목소리, 그다음 자연 목소리라고 하세요.
natural-checksum = { $path }의 { $part } 파일이 배포된 것과 다릅니다.
