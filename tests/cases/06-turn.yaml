- case: War status 4 on turn 1 lifts the 1914 limits at once
  pitfall: 8
  turn: 1
  war: 4 0
  commitment: mobilization mobilization
  units: sedan GE1; insterberg GE8; kovno RU1
  check: move GE1 sedan cambrai calais
  but:
    - {war: 3 0, refused: 11.1.9}
    - {check: attack kovno from insterberg GE8}
    - {check: attack kovno from insterberg GE8, war: 3 0, refused: 15.1.11}

- case: Commitment rises from turn 2, and only if the game goes on
  pitfall: 8 9
  turn: 2
  war: 4 4
  commitment: mobilization mobilization
  phase: last-action
  do: pass
  then: {commitment.cp: limited, commitment.ap: limited, entered: TU, memo.reshuffle: cp ap}
  but:
    - {turn: 1, then: {commitment.cp: mobilization, commitment.ap: mobilization, entered: none}}
    - {war: 3 4, then: {commitment.cp: mobilization, commitment.ap: limited, entered: none}}
    - {vp: 20, then: {result: cp, commitment.cp: mobilization, entered: none, units: none}}
    - {turn: 15, war: 11 29, commitment: limited total, played: AP17, then: {phase: over, commitment.cp: limited}}
    - {turn: 7, war: 11 10, commitment: limited limited, then: {commitment.cp: total, commitment.ap: limited}}

- case: A fort that falls in the Siege Phase cuts supply before RPs are spent
  pitfall: 10
  phase: siege
  units: liege GE1; antwerp GE2; brussels (BE1)
  cp: sedan cambrai
  rp: {A: 1}
  do: siege liege 6; siege antwerp 1; flip (BE1) brussels
  then: {brussels: BE1}
  but:
    - {units: antwerp GE2; brussels (BE1), cp: sedan cambrai liege ostend, do: siege antwerp 6; flip (BE1) brussels, refused: 17.1.4}

- case: A space that attrition hands over carries supply for that turn's RPs
  pitfall: 10
  phase: last-action
  units: medina (TUc)
  ap: aqaba
  rp: {TU: 1}
  do: pass; end; flip (TUc) medina
  then: {cp: aqaba, medina: TUc}
  but:
    - {ap: aqaba beersheba sinai, refused: 17.1.4}

- case: A whole quiet turn comes round to the next
  setup: printed
  scenario: campaign
  do: mandates 1 6; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass; end; end; draw ap unseen; draw cp unseen
  then: {turn: 2, phase: mandates, vp: 10, actions.cp: none, mandates.cp: none, cards.cp.hand: none}
  but:
    - {swap: mandates 1 6; ->, refused: 6.0}
    - {swap: end; end; -> end;, refused: 6.0}

- case: Hands are filled to seven cards, or eight by option
  topic: eight_card_hand
  options: none
  phase: draw
  hand: CP3 CP4 CP5 CP6 CP7 CP8
  do: draw cp CP9
  then: {cards.cp.hand.count: 7}
  but:
    - {swap: CP9 -> CP9 CP10, refused: 6.0}
    - {swap: CP9 -> CP9 CP10, options: eight_card_hand, then: {cards.cp.hand.count: 8}}
    - {swap: CP9 -> CP9 CP10, options: optional_cards, then: {cards.cp.hand.count: 8}}
    - {swap: CP9 -> CP9 CP10, scenario: historical, then: {cards.cp.hand.count: 8}}
    - {options: eight_card_hand, refused: 6.0}
    - {swap: CP9 -> CP9 CP10 discarding CP3, then: {CP3: discard}}
    - {swap: CP9 -> CP9 CP10 discarding CP5, refused: 9.5.4.6}
    - {discard: CP9, refused: 6.0}

- case: A card that lay face up joins the reshuffle
  pitfall: S10
  options: none
  turn: 2
  war: 0 0
  phase: last-action
  hand: CP2 CP4 CP5 CP6 CP7 CP8
  face_up: CP3
  discard: CP1 CP9 CP10 CP11 CP12 CP13 CP14
  do: pass; end; end; draw cp CP3
  then: {CP3: hand, cards.cp.discard: none}
  but:
    - {swap: CP14 ->, refused: 6.0}

- case: A new deck is shuffled together with the discards
  options: none
  turn: 2
  war: 4 0
  commitment: mobilization mobilization
  phase: last-action
  hand: CP2 CP4 CP5 CP6 CP7
  discard: CP9
  do: pass; end; end; draw cp CP9 CP34
  then: {cards.cp.hand: has CP9 CP34}
  but:
    - {swap: CP34 -> CP54, refused: 6.0}
    - {war: 3 0, swap: CP34 -> CP10, refused: 6.0}
