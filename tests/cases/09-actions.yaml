- case: Neither SR nor RPs may be played twice running, and Salonika counts as SR
  pitfall: 20
  summary: twice-running
  reserve: FRc
  do: play CP7 sr; end; pass; play CP8 rp; end; pass; play CP9 sr
  but:
    - {swap: CP8 rp -> CP8 sr, refused: 9.3.3}
    - {swap: CP9 sr -> CP9 rp, refused: 9.4.3}
    - {do: play AP1 rp; end; pass; event AP30; sr FRc reserve salonika; end; pass; play AP2 rp}
    - {do: play AP1 sr; end; pass; event AP30; sr FRc reserve salonika; end; pass; play AP2 rp, refused: 9.3.3}
    - {do: play AP1 rp; end; pass; event AP30; sr FRc reserve salonika; end; pass; play AP2 sr, refused: 9.3.3}

- case: The end of a turn breaks a run of SR or RPs
  pitfall: 20
  summary: twice-running
  war: 4 4
  phase: last-action
  do: play AP1 sr; end; end; end; draw cp unseen; draw ap unseen; mandates 5 5; pass; play AP2 sr
  then: {turn: 10}
  but:
    - {swap: AP1 sr -> AP1 rp & AP2 sr -> AP2 rp, then: {turn: 10, rp.RU: 3}}

- case: Nations that activate together
  pitfall: 21
  units: cairo BRc AUSc ANAc
  ask: cairo
  then: {activation.move: 1, activation.attack: 1}
  but:
    - {swap: BRc AUSc ANAc -> BRc CNDc PTc, then: {activation.move: 1}}
    - {swap: AUSc -> FRc, then: {activation.move: 2, activation.attack: 2}}
    - {units: aleppo TUc SNc, ask: aleppo, then: {activation.move: 1}}
    - {units: cetinje MNc SBc, ask: cetinje, then: {activation.move: 1}}
    - {units: antwerp BE1 BR1, ask: antwerp, then: {activation.move: 1}}
    - {units: ostend BE1 BR1, ask: ostend, then: {activation.move: 1}}
    - {units: calais BE1 BR1, ask: calais, then: {activation.move: 1}}
    - {units: amiens BE1 CNDc, ask: amiens, then: {activation.attack: 1}}
    - {units: amiens BE1 FR1, ask: amiens, then: {activation.attack: 2}}
    - {units: brussels BE1 BR1, ask: brussels, then: {activation.move: 2}}

- case: French and Americans activate together in France and Germany
  pitfall: 22
  played: AP54 AP55
  units: nice FR1 US1
  ask: nice
  then: {activation.move: 1}
  but:
    - {swap: nice -> koblenz, then: {activation.attack: 1}}
    - {swap: nice -> brussels, then: {activation.move: 2}}

- case: A half-supplied stack pays in full, and only its supplied part acts
  pitfall: 23
  summary: unsupplied-units
  units: cambrai FR1 RUc; sedan GEc
  do: play AP19 ops; activate move cambrai; move FR1 cambrai amiens
  but:
    - {swap: cambrai; -> cambrai paris;, add: paris FR2, refused: 9.2.1}
    - {swap: move FR1 -> move RUc, refused: 14.3.1}
    - {do: attack sedan from cambrai FR1 | dice 1 1}
    - {do: attack sedan from cambrai FR1 RUc | dice 1 1, refused: 14.3.1}
    - {swap: FR1 RUc -> RUc, refused: 14.3.1}

- case: An attack marker needs no target and no attack
  pitfall: 24
  units: berlin GE1
  do: play one_op; activate attack berlin; end
  then: {actions.cp: one_op, active: ap}
  but:
    - {swap: attack berlin -> attack essen, refused: 9.2.6}

- case: Besiegers step out so that the fort can be attacked from next door
  pitfall: 24 123
  units: nancy GE6; metz GE4
  do: move GE6 nancy strasbourg; attack nancy from metz GE4 | dice 1 1
  then: {forts.nancy: destroyed}
  but:
    - {swap: move GE6 nancy strasbourg; ->, refused: 15.1.3}

- case: The Allies mark one Near East space for attack in an action
  pitfall: 25
  units: cairo BRc; basra BRc; port-said NE; mef4 BRc; gaza TUc; baghdad TUc
  beachhead: mef4
  do: play AP14 ops; activate attack cairo port-said mef4; activate move basra
  but:
    - {swap: move basra -> attack basra, refused: 9.2.7}
    - {swap: activate attack -> activate move}
    - {do: play CP12 ops; activate attack gaza baghdad}

- case: Supply over the beach costs 3 for the MEF and 1 for each corps
  pitfall: 26
  units: mef1 MEF AUSc BRc
  beachhead: mef1
  ask: mef1
  then: {activation.move: 5, activation.attack: 5}
  but:
    - {units: mef1 MEF, then: {activation.move: 3}}
    - {units: gallipoli AUSc BRc, ask: gallipoli, then: {activation.move: 2}}
    - {ap: gallipoli constantinople, then: {activation.move: 1}}

- case: Sud Army makes one Austro-German stack cost 1
  pitfall: 27
  card: CP10
  units: cracow AH1 GEc GEc; tarnow AH2 GEc; essen GE1
  do: event CP10; end; pass; play CP3 ops; activate move cracow essen
  then: {CP10: removed, war: 11 11}
  but:
    - {swap: event CP10 -> play CP10 ops, refused: 9.2.1}
    - {swap: move cracow essen -> move cracow tarnow, refused: 9.2.1}
    - {swap: essen GE1 -> essen GE1; berlin GE2 & move cracow essen -> move cracow; end; pass; play CP4 ops; activate move tarnow berlin}
    - {do: event CP10; end, ask: tarnow, then: {activation.move: 1}}
    - {do: event CP10; end, ask: tarnow, swap: AH2 GEc -> AHc GEc, then: {activation.attack: 1}}
    - {do: event CP10; end, ask: tarnow, swap: AH2 GEc -> AH2 GE8, then: {activation.move: 2}}
    - {do: event CP10; end, ask: tarnow, add: tarnow AHc, then: {activation.move: 2}}
    - {do: event CP10; end, ask: tarnow, add: tarnow BUc, played: CP34, then: {activation.move: 2}}

- case: The 11th Army activates with any corps for 1
  pitfall: 28
  card: CP29
  played: CP34
  units: cracow GE11 AHc BUc
  do: event CP29; end
  ask: cracow
  then: {activation.move: 1, activation.attack: 1}
  but:
    - {swap: event CP29 -> play CP29 ops, then: {activation.move: 3}}
    - {swap: AHc -> AH1, then: {activation.move: 2}}
    - {swap: AHc BUc -> GE8, then: {activation.move: 1}}
    - {swap: GE11 -> GE8, then: {activation.move: 3}}

- case: Moltke charges by the unit in France and Belgium
  pitfall: 29
  card: AP9
  turn: 2
  war: 0 0
  units: sedan GE2 GE3 GEc
  do: event AP9; end
  ask: sedan
  then: {activation.move: 3, activation.attack: 3}
  but:
    - {swap: sedan -> koblenz, then: {activation.move: 1}}
    - {swap: sedan -> brussels, cp: liege, then: {activation.move: 3}}

- case: Moltke lasts until Falkenhayn and overrides the discounts
  pitfall: 29
  turn: 15
  played: AP9 CP10 CP29
  units: sedan AH1 GEc GEc
  ask: sedan
  then: {activation.move: 3}
  but:
    - {swap: AH1 -> GE11, then: {activation.move: 3}}
    - {do: event CP13; end, then: {activation.move: 1}}

- case: Everyone Into Battle makes a mixed stack cost exactly 1 for the turn
  pitfall: 30
  card: AP51
  played: CP54 CP49 AP17 AP54 AP55
  units: amiens BR1 BE1 FR1
  do: event AP51; end
  ask: amiens
  then: {activation.move: 1, activation.attack: 1}
  but:
    - {swap: BR1 BE1 -> US1 BR1, then: {activation.move: 1}}
    - {swap: amiens -> brussels, then: {activation.move: 1}}
    - {swap: amiens -> milan, then: {activation.move: 1}}
    - {swap: amiens -> koblenz, then: {activation.move: 3}}
    - {do: pass, played: CP54 CP49 AP51, then: {activation.move: 2}}

- case: Everyone Into Battle leaves the rule on joint attacks alone
  pitfall: 30
  played: CP54 CP49
  this_turn: AP51
  units: cambrai BR1 FRc; verdun FR3; sedan GE1
  check: attack sedan from cambrai BR1 FRc verdun FR3
  but:
    - {swap: BR1 FRc -> BR1, refused: 12.1.11.1}

- case: Neutrals record no RPs, and Over There adds one for the US
  pitfall: 31
  war: 4 4
  do: play AP1 rp; end; play CP12 rp; end
  then: {rp: A BR FR RU AH GE TU, rp.A: 1, rp.BR: 2, rp.FR: 2, rp.RU: 3, rp.AH: 2, rp.GE: 3, rp.TU: 1, AP1: discard}
  but:
    - {war: 0 0, then: {rp: A BR FR RU AH GE}}
    - {played: AP17 CP34, then: {rp.IT: 1, rp.BU: 1}}
    - {war: 15 15, played: AP54, then: {rp.US: none}}
    - {war: 15 15, played: AP54 AP55, then: {rp.US: 1}}

- case: A moot event may be played, but never the second Entrench
  pitfall: 32
  war: 4 4
  played: AP12
  units: essen GE1
  do: event CP11; end
  then: {war: 5 4, CP11: removed}
  but:
    - {swap: CP11 -> CP8}
    - {swap: CP11 -> CP29, removed: GE11}
    - {swap: CP11 -> CP6; dig essen, refused: CP6}
    - {played: CP6, units: paris FR1, do: event AP12; dig paris, refused: AP12}

- case: One neutral enters in a turn, whichever side it joins
  pitfall: 34
  played: CP34
  reserve: FRc
  do: event AP17; end
  but:
    - {played: none, this_turn: CP34, refused: 9.5.2.2}
    - {this_turn: AP44, refused: 9.5.2.2}
    - {played: none, this_turn: AP16, do: event CP34, refused: 9.5.2.2}
    - {this_turn: AP30}
    - {this_turn: AP54}
    - {this_turn: AP17, do: event AP30; sr FRc reserve salonika; end}

- case: Turkey enters on a turn on which another neutral did
  pitfall: 34
  war: 4 4
  commitment: mobilization limited
  phase: last-action
  do: event AP17; end
  then: {entered: IT TU}

- case: After Salonika the Greek corps close their own spaces and no others
  pitfall: 35
  played: AP30 CP34
  units: florina GRc; larisa GRc; athens GRc; salonika FRc; strumitsa BUc
  check: move FRc salonika kavala
  but:
    - {check: move BUc strumitsa kavala}
    - {check: attack salonika from strumitsa BUc}
    - {check: move FRc salonika florina, refused: 11.1.11}
    - {check: move GRc florina monastir, refused: 9.5.2.4}
    - {add: monastir BUc, check: attack florina from monastir BUc, refused: 11.1.11}
    - {check: move BUc strumitsa kavala, played: CP34, units: strumitsa BUc, refused: 11.1.11}
    - {check: move FRc salonika florina, played: AP30 CP34 AP44}

- case: No supply passes a neutral Greek corps
  pitfall: 35
  played: AP30 CP34
  units: florina GRc; larisa GRc; athens GRc; valona FRc
  cp: skopje
  ask: supply
  then: {out_of_supply.valona: FRc}
  but:
    - {played: AP30 CP34 AP44, then: {out_of_supply: none}}

- case: Italy and Romania are events only while the Allies lag behind Total War
  pitfall: 36
  war: 11 4
  do: event AP17
  but:
    - {do: play AP17 ops, refused: 9.5.2.5}
    - {do: play AP17 sr, refused: 9.5.2.5}
    - {do: play AP16 rp, refused: 9.5.2.5}
    - {do: play AP17 ops, war: 11 11}
    - {do: play AP16 rp, war: 11 4, commitment: limited limited}

- case: Italy and Romania may then be discarded
  pitfall: 36
  war: 11 4
  phase: draw
  hand: AP16 AP17 AP1 AP2 AP3 AP4 AP5 AP6
  do: draw ap AP7 AP8 discarding AP16 AP17
  then: {AP16: discard, AP17: discard}
  but:
    - {war: 4 4, refused: 9.5.4.6}

- case: Every army of a reinforcement card needs a place
  pitfall: 37
  units: essen GE1 GE2 GE3; berlin GE4 GE5; breslau GE6 GE7
  do: event CP46; place GE17 berlin; place GE18 breslau; end
  then: {berlin: GE4 GE5 GE17, breslau: GE6 GE7 GE18}
  but:
    - {add: breslau GEc, do: event CP46, refused: 9.5.3.1}
    - {swap: breslau GE6 GE7 -> breslau RU1, do: event CP46, refused: 9.5.3.1}
    - {swap: berlin GE4 GE5; ->, add: breslau GEc, ap: hannover leipzig rostock stettin cottbus, refused: 9.5.3.1}
    - {swap: berlin GE4 GE5; ->, add: breslau GEc, ap: berlin, refused: 9.5.3.1}
    - {swap: GE18 breslau -> GE18 essen, refused: 9.5.3.3}
    - {swap: GE18 breslau -> GE18 kassel, refused: 9.5.3.3}
    - {units: none, swap: place GE18 breslau; ->, refused: 9.5.3.1}

- case: One reinforcement card a nation in a turn, and none on turn 1
  pitfall: 38
  turn: 2
  war: 0 0
  this_turn: CP14
  do: event CP7; place GE9 essen; end
  but:
    - {turn: 1, this_turn: none, refused: 9.5.3.1}
    - {this_turn: CP12, refused: 9.5.3.1}
    - {played: CP12}

- case: The Arabs and the Senussi use up their sponsor's reinforcement card
  pitfall: 38
  do: event AP41; end; event CP24; end; event AP8; end; event CP38
  but:
    - {swap: AP8 -> AP20, refused: 9.5.3.1}
    - {swap: CP38 -> CP42, refused: 9.5.3.1}

- case: Orleans takes a French army only when Paris is full
  pitfall: 39
  units: paris FR1 FR2 FR3
  do: event AP10; place FR10 orleans; end
  then: {orleans: FR10}
  but:
    - {units: paris FR1 FR2, refused: 9.5.3.3}
    - {units: paris GE1 GE2 GE3, refused: 9.5.3.1}
    - {units: none, cp: paris, refused: 9.5.3.1}
    - {add: orleans FRc FRc FRc, refused: 9.5.3.1}

- case: An American army lands in a French port with room
  pitfall: 39
  played: AP54 AP55
  do: event AP43; place US1 bordeaux; end
  but:
    - {swap: bordeaux -> ostend, refused: 9.5.3.3}
    - {swap: bordeaux -> paris, refused: 9.5.3.3}
    - {units: bordeaux FRc FRc FRc, refused: 9.5.3.3}
    - {cp: bordeaux, refused: 9.5.3.3}

- case: The MEF may always go to London, and lands only in the right conditions
  pitfall: 40
  card: AP31
  war: 4 4
  do: event AP31; place MEF mef2; end
  then: {mef2: MEF, beachhead: mef2, war: 4 5, memo.lost_near_east: none, AP31: removed}
  but:
    - {war: 0 4, refused: 9.5.3.3}
    - {played: AP30, refused: 9.5.3.3}
    - {played: AP44}
    - {war: 0 4, swap: mef2 -> london, then: {london: MEF, beachhead: none, war: 0 5, memo.lost_near_east: MEF}}
    - {played: AP30, swap: mef2 -> london, then: {london: MEF, war: 4 5}}

- case: A Near East army that entered at home stays out of the Near East
  pitfall: 41
  played: CP34 AP30
  units: adrianople NE
  ap: philippoli constantinople
  check: move NE adrianople constantinople
  but:
    - {memo: {lost_near_east: [NE]}, refused: 9.5.3.4}
    - {ap: philippoli, add: constantinople TUc, check: attack constantinople from adrianople NE}
    - {ap: philippoli, add: constantinople TUc, check: attack constantinople from adrianople NE, memo: {lost_near_east: [NE]}, refused: 9.5.3.4}
    - {swap: NE -> AoO}
    - {swap: NE -> AoO, check: move AoO adrianople philippoli kavala salonika}
    - {swap: NE -> AoO, check: move AoO adrianople philippoli kavala salonika, memo: {lost_near_east: [AoO]}, refused: 9.5.3.4}

- case: An army that entered at home does not advance into the Near East
  pitfall: 41
  played: CP34 AP30
  units: philippoli NE; adrianople TUc TUc
  do: attack adrianople from philippoli NE | dice 1 1 | defender TUc (TUc) | retreat TUc constantinople bursa | advance NE adrianople constantinople
  then: {constantinople: NE}
  but:
    - {memo: {lost_near_east: [NE]}, refused: 9.5.3.4}

- case: The beachhead is lost when a CP unit enters it
  pitfall: 42
  topic: beachhead-capture
  beachhead: mef3
  units: balikesir TUc TUc
  do: move TUc balikesir izmir mef3; end
  then: {beachhead: none, mef3: TUc}
  but:
    - {swap: end -> move TUc balikesir izmir mef3, refused: 11.1.10}
    - {add: london BRc, swap: mef3; end -> mef3 izmir; end; sr BRc london mef3, refused: 11.1.10}
    - {add: london BRc, swap: mef3; end -> ; end; sr BRc london mef3}
    - {add: mef3 (BRc); izmir TUc, do: attack mef3 from izmir TUc | dice 4 1 | advance TUc mef3, then: {beachhead: none, mef3: TUc}}

- case: Minor corps do not qualify for their sponsor's combat cards
  pitfall: 43
  played: AP28
  units: amiens BRc; cambrai GEc
  cp: sedan
  trenches: cambrai cp 1
  do: attack cambrai from amiens BRc | cards AP18 | dice 1 1
  but:
    - {swap: BRc -> AUSc, refused: AP18}
    - {swap: BRc -> CNDc & AP18 -> AP19, refused: AP19}
    - {swap: BRc -> ANAc, refused: AP18}
    - {swap: AP18 -> AP36}
    - {swap: BRc -> PTc & AP18 -> AP36, refused: AP36}
    - {swap: AP18 -> AP48}
    - {swap: BRc -> CNDc & AP18 -> AP48, refused: AP48}

- case: A winner keeps an unstarred card, and a loser or a tie does not
  pitfall: 44
  units: oppeln GEc; czestochowa RUc
  do: attack czestochowa from oppeln GEc | cards CP3 CP15 | dice 1 1; end
  then: {CP3: face_up, CP15: removed}
  but:
    - {swap: 1 1 -> 1 4, then: {CP3: discard, CP15: removed}}
    - {swap: 1 1 -> 1 5, add: czestochowa RUc RUc, then: {CP3: discard}}

- case: A kept card serves once in a round of two actions
  pitfall: 45
  topic: cards_used
  turn: 5
  war: 4 4
  units: timisvar (AHc); belgrade SBc; novi-sad (AHc)
  do: attack belgrade from timisvar (AHc) | cards AP5 | dice 1 1; end; attack novi-sad from belgrade SBc | dice 3 1
  then: {timisvar: none, novi-sad: (AHc), AP5: face_up, memo.cards_used: AP5}
  but:
    - {swap: dice 3 1 -> cards AP5 | dice 3 1, refused: 9.5.4.4}
    - {swap: dice 3 1 -> cards AP5 | dice 3 1 & end; -> end; pass; pass;, then: {novi-sad: none}}

- case: The memo carries a used card from one request to the next
  topic: cards_used
  turn: 5
  war: 4 4
  face_up: AP5
  units: belgrade SBc; novi-sad (AHc)
  do: attack novi-sad from belgrade SBc | cards AP5 | dice 3 1
  but:
    - {memo: {cards_used: [AP5]}, refused: 9.5.4.4}

- case: A face-up card needs no hand, but it needs a unit
  pitfall: 46
  turn: 7
  hand: none
  face_up: AP7
  units: mulhouse GEc; belfort FRc
  do: play one_op; activate attack mulhouse; attack belfort from mulhouse GEc | cards AP7 | dice 1 3
  then: {mulhouse: none}
  but:
    - {units: mulhouse GEc, refused: 3.0}
    - {face_up: none, refused: 12.2.6}

- case: From a known hand only its cards are played, from an unknown hand any that could be there
  topic: unknown-hands
  war: 4 4
  played: CP9
  do: play CP17 ops; end
  then: {CP17: discard, cards.cp.hand: none}
  but:
    - {hand: CP17 CP18, then: {cards.cp.hand: CP18}}
    - {hand: CP18, refused: 9.1.1}
    - {swap: CP17 -> CP9, refused: 9.1.1}
    - {swap: CP17 -> CP54, refused: 9.1.1}
    - {swap: CP17 -> AP1, active: cp, refused: 8.1.5}
    - {discard: CP17}

- case: The uses of each card in hand are listed
  hand: CP3 CP8 CP36
  ask: legal
  then: {plays.CP3: ops sr rp, plays.CP8: ops sr rp event, plays.CP36: ops sr rp}

- case: With a known hand size, the discards are known not to be in the hand
  topic: unknown-hands
  setup: printed
  scenario: campaign
  position: {cards: {cp: {hand: none, hand_size: 7, discard: [CP8]}}}
  do: mandates 5 5; play CP7 ops; end
  then: {cards.cp.hand_size: 6, CP7: discard}
  but:
    - {swap: CP7 -> CP8, refused: 9.1.1}
    - {position: {cards: {cp: {hand: none, hand_size: 0}}}, refused: 9.1.1}

- case: The cost of an order is what its activation cost when it was made
  played: CP10
  units: tarnow AH1 GEc; cracow AHc GEc
  do: play CP12 ops; activate move tarnow cracow
  check: move AHc cracow martin
  then: {cost: 2}
  but:
    - {check: move AH1 tarnow gorlice, then: {cost: 1}}
    - {swap: move tarnow cracow -> move tarnow cracow; move GEc cracow oppeln, then: {cost: 2}}
    - {free: true, do: move AH1 tarnow gorlice, then: {cost: 2}}

- case: A question after free orders is asked inside their action
  units: brest-litovsk RU5 RUc; ivangorod RU4; przemysl AH4; tarnow AH1
  free: true
  do: move RU5 brest-litovsk lublin
  check: move RUc brest-litovsk lublin
  then: {cost: 1}
  but:
    - {check: move RU4 ivangorod lublin, then: {cost: 1}}
    - {check: attack tarnow from ivangorod RU4, then: {cost: 1}}
    - {check: move RU5 lublin brest-litovsk, refused: 11.1.1}
    - {check: attack przemysl from lublin RU5, refused: 9.2.6}
    - {add: lublin RU3, check: attack przemysl from lublin RU3, refused: 11.1.6}
    - {add: lublin RU3, check: move RU5 lublin brest-litovsk, refused: 11.1.5}
    - {add: lublin RU3 RU8, then: {pending.0.code: overstacked}}
    - {check: move AH4 przemysl lemberg, refused: 9.2.6}

- case: A unit that has acted in free orders has no moves or attacks left
  units: brest-litovsk RU5; lublin RU3; przemysl AH4
  free: true
  do: move RU5 brest-litovsk lublin
  ask: lublin
  then: {moves.RU5: none, attacks.RU5: none, moves.RU3: has brest-litovsk, activation.move: 1, activation.attack: none}

- case: Grand Fleet needs no memo where High Seas Fleet must have been the last action
  setup: printed
  scenario: campaign
  position:
    turn: 6
    phase: action
    active: ap
    vp: 10
    actions: {cp: [ops, event], ap: [ops]}
    events: {CP25: 6}
    commitment: {cp: limited, ap: limited}
    war_status: {cp: 5, ap: 5}
  do: event AP33; end
  then: {vp: 10, AP33: removed}
  but:
    - {do: pass, then: {vp: 11}}
    - {do: pass; pass; event AP33, refused: AP33}

- case: A starred event that has been played is not used again, though a hand still lists it
  war: 4 4
  hand: CP9 CP12
  do: event CP9
  but:
    - {played: CP9, refused: 9.1.1}
    - {played: CP9, do: play CP9 ops, refused: 9.1.1}
    - {played: CP9, do: "", ask: legal, then: {plays.CP9: none, plays.CP12: has ops}}

- case: With no card, an action still has no more than 5 OPS
  played: AP9
  units: liege GE1 GE2 GEc; brussels GE3 GEc; sedan FR5; essen GE4
  cp: liege brussels
  check: attack sedan from liege GE1 brussels GE3
  then: {cost: 5}
  but:
    - {add: brussels GE5, refused: 9.2.1}
    - {free: true, do: move GE4 essen aachen, refused: 9.2.1}

- case: With no card, an action still has no more than 5 SR points
  units: essen GE1 GE2 GEc; kassel GEc
  free: true
  do: sr GE1 essen berlin; sr GEc essen berlin
  but:
    - {swap: sr GEc -> sr GE2, refused: 9.3.2}
    - {swap: sr GEc -> sr GEc kassel berlin; sr GEc, refused: 9.3.2}
    - {do: sr GE1 essen berlin, ask: essen, then: {sr.GE2: none, sr.GEc: has berlin}}
