zombee-keys = 좀비 게임에서 R은 굴리기, B는 그만, F는 남은 꽃, A는 아무 꽃, E는 모두 뒤집기, O는 확률입니다. 숫자로 꽃이나 남길 주사위를 고릅니다. 줄 모드에서는 벌벌꿀처럼 글자로도 고릅니다.
zombee-custom = 가장 어린 사람이 먼저 하는 것이 관례입니다.

zombee-rules-goal = 꽃 열네 송이가 엎어져 있고, 그중 하나에 좀비가 숨어 있습니다. 좀비를 뒤집으면 꿀을 한 방울 잃습니다. 마지막까지 꿀이 남은 사람이 이깁니다.
zombee-rules-turn = 주사위 다섯 개를 굴리고, 원하는 것을 두 번까지 다시 굴립니다. 좀비는 잠 주사위와 함께일 때만 다시 굴릴 수 있습니다.
zombee-rules-more = 방울이 세 개 나오면 한도까지 꿀을 얻습니다. 좀비 하나마다 내가 꽃을 뒤집고, 벌 하나마다 상대가 뒤집습니다.
zombee-rules-end = 꽃 두 송이에는 물음표가 있어서, 뒤집은 사람이 다른 사람을 골라 꽃을 뒤집게 합니다. 좀비가 나오면 꽃을 모두 섞습니다.

## 선택 규칙

rule-tournament = 토너먼트입니다. 꿀은 두 방울까지이고, 두 번 이기면 우승합니다.
rule-tournament-ask = 토너먼트는 누군가 두 번 이길 때까지 짧은 판을 이어서 합니다. 토너먼트로 할까요?
    .prompt = 토너먼트로 할까요?
rule-yellow = 벌 주사위는 굴린 사람부터 모두에게 적용됩니다.
rule-yellow-ask = 보통 벌 주사위로는 상대만 꽃을 뒤집습니다. 나에게도 적용할까요?
    .prompt = 벌을 모두에게 적용?
rule-die = 주사위는 벌 { $n1 }면, 좀비 { $n2 }면, 잠 { $n3 }면, 방울 { $n4 }면입니다.
rule-die-ask = 주사위는 보통 벌 두 면, 좀비 두 면, 잠 한 면, 방울 한 면입니다. 면을 바꿀까요?
    .prompt = 주사위를 바꿀까요?
rule-die-part = { $part ->
    [1] 벌은 몇 면?
    [2] 좀비는 몇 면?
   *[3] 잠은 몇 면?
}
rule-die-limits = 2,2,1,1처럼 각각 하나 이상이고 합이 6인 벌, 좀비, 잠, 방울 면의 수

## 주사위와 꽃. 주사위의 나열은 언제나 "개"로 끝납니다.

zombee-face-bee = 벌 { counted } 개
zombee-face-zombee = 좀비 { counted } 개
zombee-face-sleep = 잠 { counted } 개
zombee-face-drop = 방울 { counted } 개
zombee-cell = { $face ->
    [bee] 벌
    [zombee] 좀
    [sleep] 잠
   *[drop] 꿀
}
the-faces = { $face ->
    [bee] 벌
    [sleep] 잠
   *[drop] 방울
}
rolls-left = { $left ->
    [1] 한 번 남았습니다.
   *[other] 두 번 남았습니다.
}

## 진행

zombee-deal-game = 모두 꿀이 { counted } 방울씩 있습니다. 꽃 열네 송이 중 하나에 좀비가 숨어 있습니다.
zombee-deal-tournament = { $number }번째 판입니다. 모두 꿀이 { counted } 방울씩 있고, 꽃은 모두 엎어져 있습니다.
zombee-roll = { seat-in-list }, { $dice }가 나왔습니다.
zombee-reroll = 이제 { $dice }입니다.
    .alt1 = { $dice }가 되었습니다.
    .aside = { seat-in-list }, 이제 { $dice }입니다.
zombee-rolled = { seat-in-list }이 { $rolls ->
    [1] 한 번
    [2] 두 번
   *[3] 세 번
} 굴려 { $dice }로 마칩니다.
    .brief = { seat-in-list }, { $dice }.
zombee-stops = { seat-in-list }이 여기서 멈춥니다.
zombee-all-stuck = 잠이 없어서 다시 굴릴 수 있는 것이 없습니다.
zombee-nothing-owed = 꽃을 뒤집는 사람은 없습니다.
zombee-owes = { seat-in-list } { counted } 송이
zombee-owed = 뒤집을 꽃은 { $owed }입니다.
zombee-honey-won = 꿀을 얻었습니다! { seat-in-list }은 꿀이 { counted } 방울입니다.
zombee-honey-full = 꿀을 얻을 차례지만, { counted } 방울이 한도입니다.
zombee-honey-lost = { seat-in-list }은 { $count ->
    [0] 꿀이 없어 탈락입니다.
   *[other] 꿀이 { counted } 방울 남았습니다.
}
zombee-flower-bee = { $flowers }번 꽃, 벌입니다. 안전합니다.
    .alt1 = { $flowers }번 꽃, 그냥 벌입니다.
    .alt2 = { $flowers }번 꽃, 벌입니다. 다행이네요.
    .brief = { $flowers }번 꽃, 벌.
    .suspense = { $flowers }번 꽃은... 벌입니다.
zombee-other-flower-bee = { seat-in-list }이 { $flowers }번 꽃을 뒤집습니다. { $count ->
    [1] 벌입니다.
   *[other] 모두 벌입니다.
}
zombee-flower-question = { $flower }번 꽃, 물음표입니다!
    .suspense = { $flower }번 꽃은... 물음표입니다!
zombee-other-flower-question = { seat-in-list }이 { $flower }번 꽃을 뒤집습니다. 물음표입니다!
zombee-flower-zombee = { $flower }번 꽃, 좀비입니다!
    .suspense = { $flower }번 꽃은... 좀비입니다!
zombee-other-flower-zombee = { seat-in-list }이 { $flower }번 꽃을 뒤집습니다. 좀비입니다!
zombee-passed-on = 꽃 한 송이가 { seat-in-list }에게 넘어갑니다.
zombee-names = { seat-in-list }이 { $target_you ->
    [yes] 참가자
   *[no] { $target }
} 님을 고릅니다.
zombee-shuffled = 꽃을 모두 엎어서 섞습니다.
    .alt1 = 꽃을 섞었습니다. 열네 송이가 다시 모두 엎어져 있습니다.
    .brief = 새 꽃.
zombee-green = { seat-in-list }이 이번 판을 이겨서, 초록 방울이 { counted } 개가 됩니다.
zombee-win = { seat-in-list }만 꿀이 남았습니다. { seat-in-list }이 이겼습니다!
zombee-win-tournament = { seat-in-list }이 토너먼트에서 우승했습니다!

## 테이블

zombee-score = { seat-in-list }은 { $count ->
    [0] 탈락했습니다.
   *[other] 꿀이 { counted } 방울입니다.
}
zombee-score-green = { seat-in-list }은 초록 방울이 { counted } 개입니다.
zombee-no-dice-yet = 아직 주사위를 굴리지 않았습니다.
zombee-dice-show = 주사위는 { $dice }입니다.
zombee-all-hidden = 꽃 열네 송이가 모두 엎어져 있습니다.
    .short = 1-14
zombee-hidden = 남은 꽃은 { $flowers }번, 모두 { counted } 송이입니다.
    .short = { $cells }
zombee-questions-hidden = { $count ->
    [0] 물음표는 둘 다 나왔습니다.
   *[other] 그중에 물음표가 { counted } 개 있습니다.
}
zombee-no-cards = 이 게임에는 카드가 없습니다. 꽃이 { counted } 송이 남았습니다.

## 질문

zombee-ask-roll = { to-name } 굴릴 차례입니다.
    .alt1 = { to-name } 주사위를 받으세요.
    .full = { to-name } 차례입니다. "굴려"라고 하세요.
    .prompt = { to-name } 굴릴까요?
    .again = 굴릴 준비가 되셨나요?
    .example = "굴려"라고만 하면 제가 주사위를 던집니다.
    .help = "굴려"라고 하면 주사위 다섯 개를 던집니다. 벌은 남이, 좀비는 내가 꽃을 뒤집게 하고, 방울 세 개는 꿀이 됩니다.
    .short = { to-name } 굴려?
    .little = { to-name } 차례예요. 주사위를 굴려 볼까요?
zombee-ask-reroll = { rolls-left } 무엇을 남길까요?
    .alt1 = { rolls-left } 어떻게 할까요?
    .brief = { rolls-left }
    .full = { rolls-left } 몇 개를 남기거나, 다시 굴리거나, 그만할 수 있습니다. 어떻게 할까요?
    .prompt = { to-name } { $cells }, { $left }번. 남김?
    .again = 어느 주사위를 남길까요?
    .example = { the-faces } 남겨, 모두 굴려, 또는 그만이라고 하세요. 어느 것인가요?
    .help = 벌 남겨처럼 남길 주사위를 말하거나, 그만이라고 하세요. 벌은 좋고, 좀비는 나쁩니다.
    .short = { to-name } { $letters } { $left }?
    .keys = { rolls-left } 숫자로 남기고, 스페이스로 나머지를 굴리고, B로 그만합니다. 어떻게 할까요?
    .little = { $count ->
        [0] 이만하면 된 것 같아요. 여기서 멈출까요?
       *[other] { $dice }를 다시 굴려도 돼요. 그렇게 할까요?
    }
zombee-ask-flower = { $more ->
    [yes] { counted } 송이 더. 몇 번인가요?
   *[no] { to-name } 남은 꽃 { $hidden }송이 중 { counted } 송이를 뒤집으세요.
}
    .full = { to-name } 꽃을 { counted } 송이 뒤집어야 합니다. 번호를 말하거나, 아무 꽃, 또는 "모두 뒤집어"라고 하세요.
    .brief = { to-name } 꽃 { counted } 송이.
    .prompt = { to-name } { $count ->
        [1] 어느 꽃?
       *[other] { $count }송이 남음. 어느 꽃?
    }
    .again = 어느 꽃을 뒤집을까요?
    .example = { $flower }번 꽃, 또는 아무 꽃이라고 하세요. 어느 것인가요?
    .help = 좀비가 아니길 바라며 덮인 꽃을 고르세요. { $flower }번 꽃, 또는 아무 꽃이라고 하세요.
    .short = { to-name } 꽃?
    .keys = { to-name } 꽃을 { counted } 송이 뒤집으세요. 번호를 누르거나, 아무 꽃은 A를 누르세요.
    .little = { to-name } 꽃을 골라 봐요. { $flower }번처럼 말하거나, 아무 꽃이라고 해요.
zombee-ask-player = { to-name } { $choices }, 누가 꽃을 뒤집을까요?
    .full = { to-name } 꽃을 뒤집을 사람을 이름이나 { $number }번 참가자처럼 고르세요. { $choices }, 누구인가요?
    .prompt = { to-name } 참가자 { $digits }?
    .again = { $choices }, 누구를 고르시겠어요?
    .example = { $first } 님은 { $number }번 참가자라고 해도 됩니다. 누구인가요?
    .help = 물음표가 나오면 다른 사람이 꽃을 뒤집게 할 수 있습니다. 이름을 말하거나 { $number }번 참가자처럼 말하세요.
    .lead = 다른 사람이 꽃을 뒤집어야 합니다. { $seats }.
    .short = { to-name } { $digits }?
zombee-check-roll = 모두 굴릴까요?
    .button = 굴리기
zombee-check-stop = 모두 남기고 그만할까요?
    .short = 그만? y/n
    .button = 그만
zombee-check-reroll = { $dice }를 굴릴까요?
zombee-check-flower = { $flower }번 꽃인가요?
zombee-check-player = { $name } 님인가요?
    .button = { CAP($name) }

## 안 되는 경우

zombee-now-roll = 먼저 주사위를 굴려야 합니다.
zombee-now-reroll = 주사위부터 정하세요. 남기거나 그만이라고 하세요.
zombee-now-flower = 지금은 꽃을 뒤집을 때입니다.
zombee-now-player = 먼저 물음표로 사람을 고르세요.
zombee-too-few = { $count ->
    [0] 그 주사위는 없습니다.
   *[other] { $have }뿐입니다.
} 주사위는 { $dice }입니다.
zombee-no-such-die = 주사위는 1번부터 5번까지입니다.
zombee-stuck = 잠이 없어서 좀비 { counted } 개는 그대로 남습니다.
zombee-no-snooze = 좀비는 잠과 함께만 굴릴 수 있는데, 잠이 없습니다.
zombee-needs-snooze = 좀비 하나마다 함께 굴릴 잠이 하나 필요합니다.
zombee-too-few-snoozes = 잠 { counted } 개로는 좀비 { counted } 개만 굴릴 수 있습니다.
zombee-no-such-flower = { $flower }번 꽃은 없습니다. 1번부터 14번까지입니다.
zombee-flower-open = { $flower }번 꽃은 이미 뒤집혔습니다.
zombee-not-yourself = 다른 사람을 골라야 합니다.
zombee-is-out = { seat-in-list }은 이미 탈락했습니다.

## 조언

zombee-odds-flower = 다음 꽃이 좀비일 확률은 { $odds }입니다.
    .short = 좀 { $odds }
zombee-odds-turn = 이번 차례에 좀비를 만날 확률은 { $odds }입니다.
    .short = 좀 { $odds }
zombee-odds-stopping = 지금 그만하면 좀비를 만날 확률은 { $odds }입니다.
    .short = 좀 { $odds }
zombee-odds-best-play = 가장 잘했을 때 이번 차례에 좀비를 만날 확률은 { $odds }입니다.
    .short = 좀 { $odds }
zombee-odds-honey = 방울만 노리면 꿀을 얻을 확률은 { $odds }입니다.
zombee-odds-honey-full = 꿀은 더 가질 수 없습니다.
zombee-why-roll = 주사위를 굴리기 전에는 정할 것이 없습니다.
zombee-why-flower = 엎어진 꽃은 모두 똑같이 위험합니다.
zombee-why-player = { $last ->
    [yes] 저라면 꿀이 한 방울뿐인 { $name } 님을 고르겠습니다.
   *[no] 저라면 { $name } 님을 고르겠습니다. 그게 가장 유리합니다.
}
zombee-why-stop = 저라면 그만하겠습니다. 더 굴리면 손해 보기 쉽습니다.
zombee-why-bank = 저라면 그만하고 꿀을 챙기겠습니다.
zombee-why-honey = 저라면 꿀을 노리겠습니다. 확률은 { $odds }입니다.
zombee-why-safer = 저라면 다시 굴리겠습니다. 좀비를 만날 확률이 줄어서 { $odds }입니다.
zombee-why-pressure = 저라면 다시 굴리겠습니다. 나보다 상대가 더 위험해질 겁니다.

## 점자 줄과 그림

line-flowers = 꽃 { $count }
line-honey = 꿀 { $drops }
board-die = { $n }번 주사위, { $face }
board-keep-die = { $n }번 주사위 남기기, { $face }
board-no-die = 아직 굴리지 않은 주사위
board-flower = 꽃 { $n }
board-flower-shows = { $shows ->
    [bee] 벌
    [question] 물음표
   *[zombee] 좀비
}
board-green-drops = 초록 방울: { $count }
button-roll-the-rest = 나머지 굴리기
    .none = 모두 굴리기
button-keep-bees = 벌 남기기
button-any-flower = 아무 꽃이나
button-all-flowers = 대신 뒤집어 주기
picture-dice = 주사위
picture-flowers = 꽃
picture-die = { $face ->
    [bee] 벌
    [zombee] 좀비
    [sleep] 잠
   *[drop] 방울
}
picture-honey = 꿀
picture-green = 초록
picture-out = 탈락

## 연습

zombee-lesson-roll = "굴려"라고 하세요.
    .intro = 꽃 열네 송이 중 하나에 꿀을 훔치는 좀비가 숨어 있습니다. 누가 꽃을 뒤집을지는 주사위가 정합니다.
    .right = 벌 두 개, 좀비 한 개, 잠 한 개, 방울 한 개가 나왔습니다.
    .wrong = 먼저 주사위를 굴려야 합니다.
    .keys = 스페이스로 굴리세요.
zombee-lesson-keep = 나머지는 제가 굴립니다. 벌 남겨라고 하세요.
    .intro = 벌 하나마다 상대가 꽃을 뒤집고, 좀비 하나마다 내가 뒤집습니다.
    .right = 이제 벌 세 개, 좀비 한 개, 방울 한 개입니다.
    .wrong = 이번에는 벌을 남겨 보세요.
    .keys = 1번과 2번 주사위가 벌입니다. 1, 2, 스페이스를 누르세요.
zombee-lesson-stop = 그만이라고 하세요.
    .intro = 좀비는 잠과 함께만 굴릴 수 있어서 이 좀비는 그대로입니다. 방울이 세 개면 꿀을 얻지만, 지금은 하나뿐입니다.
    .right = 한 송이는 직접 뒤집고, 세 송이는 제가 뒤집습니다.
    .wrong = 이 주사위는 이대로가 좋습니다.
    .keys = B를 눌러 그만하세요.
zombee-lesson-flower = 1번부터 14번까지 하나를 말하세요.
    .intro = 먼저 뒤집으세요.
    .right = 벌입니다, 안전합니다! 마지막까지 꿀이 남은 사람이 이깁니다.
    .wrong = 꽃을 고르세요.
    .keys = 1부터 14까지 하나를 누르세요.

## 아이의 질문에 한 문장으로 답합니다

zombee-goal = 마지막까지 꿀이 남은 사람이 이기니까, 벌을 모아서 상대가 꽃을 뒤집게 하세요.
zombee-explain-bee = 벌 주사위가 하나 나올 때마다 상대가 꽃을 한 송이 뒤집습니다.
zombee-explain-zombee = 좀비 주사위가 나온 만큼 직접 꽃을 뒤집고, 꽃에서 좀비가 나오면 꿀을 한 방울 잃습니다.
zombee-explain-sleep = 잠이 나오면 좀비 주사위 하나를 다시 굴릴 수 있습니다.
zombee-explain-drop = 방울이 세 개 나오면 꿀을 한 방울 얻고, 마지막까지 꿀이 남은 사람이 이깁니다.
zombee-explain-question = 물음표를 뒤집은 사람은 다른 사람을 골라 꽃을 뒤집게 합니다.
zombee-explain-flower = 꽃 한 송이에 좀비가 숨어 있어서, 그 꽃을 뒤집으면 꿀을 한 방울 잃습니다.
zombee-drops-held = 꿀 { counted } 방울

## 키로 고르는 주사위와 점자 줄의 결과

zombee-keeping = { $count ->
    [0] 남기는 것 없음.
   *[other] 남김: { $dice }.
}
    .short = { $count ->
        [0] 없음
       *[other] +{ $cells }
    }
zombee-lone-b = B만 누르면 차례가 끝납니다. 주사위는 숫자로 남깁니다.
zombee-gist-roll = { $number }번째
    .short = {""}
zombee-gist-flower = { $flower } { $shows ->
    [bee] 벌
    [question] 물음표
   *[zombee] 좀비!
}
    .short = { $flower }{ $shows ->
        [bee] 벌
        [question] 물
       *[zombee] 좀!
    }
zombee-gist-honey = { gist-name } 꿀 { $change }
    .short = { gist-name }{ $change }
zombee-gist-dice = { gist-name } { $cells }
    .short = { $cells }

## 꽃을 뒤집는 까닭

zombee-because = { $why } 때문입니다.
zombee-why-zombee = { $you ->
    [yes] 내
   *[no] { $name } 님의
} 주사위에 좀비가 나왔습니다. 좀비 하나마다 굴린 사람이 꽃을 뒤집습니다.
zombee-why-bee = { $you ->
    [yes] 내
   *[no] { $name } 님의
} 주사위에 벌이 나왔습니다. 벌 하나마다 다음 사람이 차례로 꽃을 뒤집습니다.
zombee-why-question = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 물음표를 뒤집었습니다. 물음표는 꽃 한 송이를 다른 사람에게 넘깁니다.
zombee-why-lost = 그 꽃에 좀비가 있어서 { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 꿀 한 방울을 잃었습니다.
zombee-why-earned = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 꿀방울 세 개를 굴렸습니다. 그러면 꿀을 한 방울 얻고, { $most }방울까지 가질 수 있습니다.
zombee-turning = { $why } 때문에 { seat-in-list }이 꽃을 { counted } 송이 뒤집습니다.
zombee-for-question = 물음표
zombee-for-bee = { seat-in-list }의 벌 { counted } 개
zombee-for-zombee = 좀비 주사위 { counted } 개

## 속도

zombee-automatic-flower = 자동 꽃
    .on = 꽃은 제가 뒤집겠습니다. 그만두려면 수동 꽃이라고 하세요.
    .off = 꽃은 직접 고르세요.
zombee-automatic-roll = 자동 주사위
    .on = 첫 주사위는 제가 굴리겠습니다. 그만두려면 수동 주사위라고 하세요.
    .off = 첫 주사위는 직접 굴리세요.
zombee-tip-flower = 더 빨리 하려면 자동 꽃이라고 하세요.
    .keys = 더 빨리 하려면 메뉴의 설정에서 자동 꽃을 고르세요.
zombee-tip-roll = 자동 주사위라고 하면 첫 주사위는 묻지 않고 굴립니다.
    .keys = 메뉴의 설정에서 자동 주사위를 고르면 첫 주사위는 묻지 않고 굴립니다.

## 극적인 순간

zombee-last-flowers = { $count ->
    [1] 꽃이 한 송이 남았고, 그 밑에 누가 있는지 다들 압니다!
   *[other] 꽃은 { counted } 송이뿐이고, 그중 하나가 좀비입니다!
}
zombee-match-point = { seat-in-list }의 매치 포인트입니다!
zombee-sudden-death = 한 방울씩 남아서, 다음 좀비가 승부를 가를 수 있습니다!
zombee-comeback = { seat-in-list }이 마지막 한 방울에서 되살아났습니다!
zombee-streak = { seat-in-list }, { $count }송이 연속으로 무사합니다!
zombee-recap = { seat-in-list }은 꽃을 { $count }송이 뒤집어 좀비를 { $met ->
    [0] 한 번도 만나지 않았습니다.
   *[other] { $met }번 만났습니다.
}
zombee-review = { seat-in-list }이 가장 손해 본 선택은 주사위가 { $dice }일 때였습니다. 고른 것은 { $chosen }, 최선은 { $best }였습니다. 이길 확률이 { $before }퍼센트에서 { $after }퍼센트로 내려갔습니다.
zombee-review-choice = { $count ->
    [0] 멈추기
    [5] 모두 굴리기
   *[other] { $dice } 다시 굴리기
}
zombee-review-flawless = { seat-in-list }은 주사위 선택에서 손해 본 것이 없습니다.
zombee-daily-score = 뒤집은 꽃 { $count }송이
rule-tournament-in-short = 토너먼트
rule-yellow-in-short = 모두에게 벌 주사위
