bee-alert-name = Bee Alert
rule-cards = Im Stapel: Bienenkarten { WORDS($n1) }, Korbkarten { WORDS($n2) }, Bären { WORDS($n3) }.
colour = { $colour ->
    [red] Rot
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [blue] Blau
   *[purple] Lila
}
bee-under-hive = { CAP($hive) }, { colour }.
bee-shown = Sechs Bienen.
bee-ask-ready = { $you ->
    [yes] Bist du bereit?
   *[no] { $name }, bist du bereit?
}
    .full = { $people ->
        [1] Nenne einen Korb, um ihn noch einmal zu hören, oder sag bereit.
       *[other] { $name }, nenne einen Korb, um ihn noch einmal zu hören, oder sag bereit.
    }
    .prompt = { $you ->
        [yes] Bereit?
       *[no] { $name }, bereit?
    }
    .again = Sag bereit, wenn du dir die Bienen gemerkt hast.
    .example = Sag Korb drei für diese Biene, wiederholen für alle, oder bereit.
    .help = Merk dir in aller Ruhe, welche Biene unter welchem Korb sitzt. Sag Korb drei, um eine zu hören, oder wiederholen für alle. Sag dann bereit, oder alle sind bereit.
hive-numbered = Korb { WORDS($n) }
picture-middle = Mitte
picture-bee = { $n } { colour }
wanted-colour = { $wanted ->
    [red] Rot
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [blue] Blau
   *[purple] Lila
}
the-colour-bee = { $colour ->
    [red] die rote Biene
    [orange] die orange Biene
    [yellow] die gelbe Biene
    [green] die grüne Biene
    [blue] die blaue Biene
   *[purple] die lila Biene
}
bee-covered = Die Körbe sind zu.
bee-missed = { CAP($hive) }: { colour }. Pech gehabt.
    .alt1 = { CAP($hive) }: { colour }. Diesmal nicht.
    .alt2 = { CAP($hive) }: { colour }, nicht { wanted-colour }.
    .alt3 = { CAP($hive) }: { colour }. Die falsche Biene.
    .brief = { CAP($hive) }: { colour }.
    .aside = { CAP($hive) }: { colour }.
bee-ask-lift = { $you ->
    [yes] Finde { colour }.
   *[no] { $name }, finde { colour }.
}
    .alt1 = { $you ->
        [yes] Wo ist { colour }?
       *[no] { $name }, wo ist { colour }?
    }
    .alt2 = { $you ->
        [yes] Deine Karte ist { colour }. Welcher Korb?
       *[no] { $name }, deine Karte ist { colour }. Welcher Korb?
    }
    .brief = { to-name } { colour }?
    .full = { $you ->
        [yes] Finde { the-colour-bee }. Welcher Korb?
       *[no] { $name }, finde { the-colour-bee }. Welcher Korb?
    }
    .prompt = { $you ->
        [yes] Finde { colour }. Korb?
       *[no] { $name }, finde { colour }. Korb?
    }
    .again = Unter welchem Korb ist { colour }?
    .example = Nenne einen Korb, zum Beispiel: { $hive }. Wo ist { the-colour-bee }?
    .help = Heb den Korb, unter dem du { the-colour-bee } vermutest. { $moving ->
        [yes] Sag Mitte drei, oder meinen zweiten Korb, oder Korb eins von Spieler zwei.
       *[no] Sag Korb drei, oder nur drei.
    } Wer was hat, erfährst du mit: Wo sind die Körbe?
picture-card = Karte
picture-card-face = { $colour ->
    [hive] Korb
    [bear] Bär
   *[other] { colour }
}
picture-cards-left = noch { $count }
