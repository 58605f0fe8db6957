# The option summary_rules. Each point has a variation without the option: the same play by the rulebook.

- case: Any Allied defender in France, Belgium or Germany meets the German mandate
  options: summary_rules
  mandates: {cp: GE}
  units: konigsberg GEc; insterberg RUc
  do: attack insterberg from konigsberg GEc | dice 1 1
  then: {mandates.cp: none}
  but:
    - {options: none, then: {mandates.cp: GE}}
    - {scenario: historical, then: {mandates.cp: GE}}
    - {swap: insterberg -> lomza & konigsberg -> tannenberg, then: {mandates.cp: GE}}
    - {swap: GEc -> AHc, then: {mandates.cp: GE}}

- case: The mutiny costs a VP in every country
  options: summary_rules
  played: CP47 AP17 AP54 AP55
  mandates: {ap: FR}
  units: grenoble FRc; turin GEc
  do: attack turin from grenoble FRc | dice 1 1
  then: {vp: 11, mandates.ap: none}
  but:
    - {options: none, then: {vp: 10, mandates.ap: FR}}
    - {add: grenoble USc, then: {vp: 10, mandates.ap: FR}}
    - {mandates: {ap: RU}, then: {vp: 10}}

- case: Each side's last action is carried into the next turn
  options: summary_rules
  phase: last-action
  do: play AP14 rp; end; end; end; draw cp unseen; draw ap unseen; mandates 6 6; pass; play AP3 sr
  then: {memo.last_action.cp: one_op, memo.last_action.ap: rp}
  but:
    - {options: none, swap: AP3 sr -> AP3 rp, then: {memo.last_action: none}}
    - {swap: AP3 sr -> AP3 rp, refused: 9.4.3}
    - {swap: AP14 rp -> AP14 sr, refused: 9.3.3}
    - {swap: play AP3 sr -> pass; pass; play AP3 rp}

- case: A carried action bars only its own side and kind
  options: summary_rules
  memo: {last_action: {cp: sr, ap: rp}}
  do: play CP12 rp
  but:
    - {options: none, swap: CP12 rp -> CP12 sr}
    - {swap: CP12 rp -> CP12 sr, refused: 9.3.3}

- case: The Salonika event is an SR across the end of a turn too
  options: summary_rules
  memo: {last_action: {ap: rp}}
  reserve: BRc
  do: event AP30
  but:
    - {options: none, memo: {last_action: {ap: sr}}}
    - {memo: {last_action: {ap: sr}}, refused: 9.3.3}

- case: A flanking space adds 1 though it touches other enemy units
  options: summary_rules
  units: sedan GE1; brussels GEc; cambrai FRc; ostend BEc
  do: attack cambrai from sedan GE1 brussels GEc | flank sedan 3 | dice 6 6
  then: {brussels: GEc, sedan: GE1, cambrai: none}
  but:
    - {options: none, swap: dice 6 6 -> dice 6 6 | attacker GEc, then: {brussels: (GEc)}}
    - {swap: sedan 3 | dice 6 6 -> sedan 2 | dice 6 6 | attacker GEc, then: {brussels: (GEc)}}

- case: A siege of the capital stops no RPs
  options: summary_rules
  phase: replacement
  rp: {FR: 1}
  units: dijon (FR1); paris GE1
  do: flip (FR1) dijon
  then: {dijon: FR1}
  but:
    - {options: none, refused: 17.1.3}
    - {cp: paris, refused: 17.1.3}

- case: A siege of the capital still closes the Reserve Box
  options: summary_rules
  units: dijon FRc
  do: sr FRc dijon reserve
  but:
    - {add: paris GE1, refused: 13.1.11}

- case: Belgians take no RPs once Brussels is lost
  options: summary_rules
  phase: replacement
  rp: {A: 1}
  units: calais (BE1)
  eliminated: BEc
  do: flip (BE1) calais
  but:
    - {options: none, cp: brussels}
    - {cp: brussels, refused: 17.1.3}
    - {cp: brussels, do: rebuild BEc reserve, refused: 17.1.3}
    - {cp: belgrade}

- case: Serbs take no RPs once Belgrade is lost
  options: summary_rules
  phase: replacement
  rp: {A: 1}
  eliminated: SBc
  do: rebuild SBc reserve
  but:
    - {options: none, cp: belgrade}
    - {cp: belgrade, refused: 17.1.3}
    - {units: belgrade AH5}

- case: The loss of Brussels leaves the Reserve Box open to Belgians
  options: summary_rules
  cp: brussels
  units: calais BEc
  do: sr BEc calais reserve
  then: {reserve: BEc}

- case: The Limited War scenario plays on at Total War
  options: summary_rules
  scenario: limited_war
  turn: 7
  war: 11 6
  commitment: limited limited
  phase: last-action
  do: pass
  then: {phase: replacement, commitment.cp: total}
  but:
    - {options: none, then: {phase: over, result: ap}}
    - {do: pass; end; end; draw cp CP35; draw ap unseen; mandates 6 6; play CP35 ops, then: {turn: 8}}
    - {turn: 10, then: {phase: over, result: ap}}
    - {vp: 20, then: {phase: over, result: cp}}
    - {war: 30 10, then: {phase: over}}
