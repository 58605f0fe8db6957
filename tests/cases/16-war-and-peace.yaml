- case: The Tsar takes command after three Russian VP spaces, Baku among them
  pitfall: 133
  card: CP28
  cp: lodz warsaw baku
  do: event CP28; end
  then: {war: 12 11, vp: 10, CP28: removed}
  but:
    - {cp: lodz warsaw, refused: 16.4.3}

- case: The Tsar falls at 33, dearer while Romania is neutral
  card: CP52
  played: CP28
  war: 15 15
  cp: lodz warsaw baku
  do: event CP52; end
  then: {vp: 13, memo.tsar_fell_vp: 3, war: 15 15, CP52: removed}
  but:
    - {played: CP28 AP16, then: {vp: 11}}
    - {war: 15 14, refused: 16.4.4}
    - {played: none, refused: 16.4.4}

- case: After the Tsar every Russian but the first costs extra to attack
  pitfall: S8
  played: CP28 CP52 AP16
  units: kiev RU1 RU2 RUc
  ask: kiev
  then: {activation.move: 1, activation.attack: 3}
  but:
    - {units: kiev RU1 ROc ROc, then: {activation.move: 2, activation.attack: 2}}
    - {units: kiev RU1 RUc ROc, then: {activation.attack: 3}}

- case: The Bolsheviks need a later turn and more ground, or all seven spaces
  pitfall: 133 134 19
  card: CP53
  played: CP28 CP52
  memo: {tsar_fell_vp: 3}
  mandates: {ap: RU}
  cp: lodz warsaw riga baku
  do: event CP53; end
  then: {mandates.ap: none, CP53: removed, war: 11 11}
  but:
    - {cp: lodz warsaw riga, refused: 16.4.6}
    - {played: CP28, this_turn: CP52, refused: 16.4.6}
    - {played: CP28, refused: 16.4.6}
    - {memo: {tsar_fell_vp: 7}, cp: lodz warsaw riga vilna minsk kiev odessa}
    - {memo: {tsar_fell_vp: 7}, cp: lodz warsaw riga vilna minsk kiev baku, refused: 16.4.6}
    - {swap: end -> end; pass; event CP45; end}
    - {played: CP28 CP52 CP53, mandates: {}, phase: mandates, do: mandates 5 6, then: {mandates.ap: none}}
    - {played: CP28 CP52 CP53, phase: last-action, do: play AP1 rp; end, then: {rp.RU: 1, rp.FR: 2}}

- case: Zimmermann needs a combined status of 30
  card: AP54
  war: 15 15
  this_turn: CP34
  do: event AP54; end
  then: {vp: 9, war: 15 17, entered: TU BU US, units: none, AP54: removed}
  but:
    - {war: 15 14, refused: 16.3.2}

- case: Over There waits a turn for Zimmermann
  pitfall: 134
  card: AP55
  played: AP54
  do: event AP55; end; pass; event AP38; end
  then: {AP55: removed, war: 11 11, reserve: USc}
  but:
    - {played: none, this_turn: AP54, refused: 16.3.4}
    - {played: none, refused: 16.3.4}

- case: Brest-Litovsk sweeps up Russians who are abroad or with allies
  pitfall: 135 S15
  card: CP45
  played: CP28 CP52 CP53 AP16
  units: jassy RU1 ROc; barlad RU2; nis RU3; tabriz CAU; lemberg RU4; insterberg RUc; van RUc; cracow RUc ROc
  reserve: RUc
  do: event CP45; end
  then: {jassy: ROc, barlad: RU2, lemberg: RU4, insterberg: RUc, van: RUc, cracow: ROc, forts.cracow: none, eliminated: RU1 RU3 RUc, removed: CAU, reserve: RUc, war: 12 11}
  but:
    - {played: CP28 CP52 AP16, refused: 16.4.8}

- case: After Brest-Litovsk Russians keep within bounds and apart at every step
  pitfall: 136
  played: CP28 CP52 CP53 CP45 AP16
  units: zhmerinka RUc; barlad ROc; erivan RUc; baghdad (RUc)
  ap: eleskirt van bitlis diyarbakir mardin mosul kirkuk
  check: move RUc zhmerinka kishinev ismail galatz
  but:
    - {swap: ismail -> barlad, refused: 16.4.9}
    - {check: move ROc barlad jassy zhmerinka vinnitsa, refused: 16.4.9}
    - {check: move RUc erivan eleskirt van}
    - {check: move RUc erivan dilman van, refused: 16.4.9}
    - {check: move (RUc) baghdad kermanshah, refused: 16.4.9}
    - {check: sr RUc zhmerinka reserve}

- case: After Brest-Litovsk only Turks in the Near East fight the Russians
  pitfall: 137 136
  played: CP28 CP52 CP53 CP45
  units: eleskirt TUc GEc; erivan RUc; cracow TUc; czestochowa RUc; thorn RU1
  do: attack erivan from eleskirt TUc | dice 5 1 | retreat (RUc) tbilisi
  but:
    - {swap: tbilisi -> dilman, refused: 16.4.9}
    - {swap: from eleskirt TUc -> from eleskirt GEc, refused: 16.4.9}
    - {do: attack czestochowa from cracow TUc | dice 1 1, refused: 16.4.9}
    - {do: attack eleskirt from erivan RUc | dice 1 1, refused: 16.4.9}
    - {do: attack thorn from thorn RU1 | dice 1 1, refused: 16.4.9}
    - {phase: siege, do: siege thorn 3, then: {forts.thorn: destroyed}}

- case: The Central Powers offer peace from 11 VP
  topic: peace-terms
  summary: peace-terms
  vp: 11
  war: 10 9
  do: peace refused 3; end
  then: {vp: 12, actions.cp: peace, active: ap}
  but:
    - {swap: 3 -> 4, then: {vp: 11}}
    - {swap: 3 -> 6, then: {vp: 10}}
    - {war: 10 10, then: {vp: 11}}
    - {war: 10 10, swap: 3 -> 2, then: {vp: 12}}
    - {do: peace accepted, vp: 19, then: {phase: over, result: draw}}
    - {vp: 10, refused: 16.5.1.1}
    - {scenario: limited_war}
    - {scenario: introductory, turn: 2, war: 0 0, refused: 5.3.3}
    - {scenario: historical, refused: 5.7.2.1}
    - {scenario: great_war, options: none, turn: 12, war: 11 13, refused: 5.7.2.1}
    - {do: peace accepted, options: tournament, then: {phase: over, result: draw}}

- case: The Allies offer peace from 9 VP down
  topic: peace-terms
  active: ap
  vp: 9
  war: 10 9
  do: peace refused 3; end
  then: {vp: 8, actions.ap: peace}
  but:
    - {swap: 3 -> 6, then: {vp: 10}}
    - {war: 10 10, then: {vp: 9}}
    - {vp: 10, refused: 16.5.1.1}

- case: The 14 Points silence the Central Powers only
  card: AP40
  played: AP54
  vp: 13
  do: event AP40; end; pass
  then: {vp: 12, AP40: removed}
  but:
    - {swap: pass -> peace refused 4, refused: AP40}
    - {swap: pass -> pass; peace refused 4, vp: 10}
    - {played: none, refused: AP40}

- case: No card of a new deck is held before the draw that shuffles it in
  war: 5 11
  commitment: mobilization limited
  played: AP17
  phase: last-action
  do: pass; end; end; draw cp unseen discarding CP4; draw ap unseen discarding AP4
  then: {turn: 10}
  but:
    - {swap: CP4 -> CP15, refused: 16.1.3}
    - {swap: AP4 -> AP39, refused: 16.1.4}
    - {swap: AP4 -> AP18}
    - {swap: AP4 -> AP39 & CP4 -> CP15, commitment: limited total}
    - {swap: discarding AP4 -> ; mandates 6 6; play CP15 ops}
