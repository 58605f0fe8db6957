- case: Supply is checked as each unit sets off
  pitfall: 110
  units: liege GE1; brussels GE2
  do: move GE2 brussels cambrai amiens; move GE1 liege aachen; end
  then: {amiens: GE2}
  but:
    - {do: move GE1 liege aachen; move GE2 brussels cambrai, refused: 14.3.1}
    - {units: amman ANAc; damascus BRc, ap: sinai beersheba jerusalem, do: move BRc damascus aleppo; move ANAc amman arabia}
    - {units: amman ANAc; damascus BRc, ap: sinai beersheba jerusalem, do: move ANAc amman arabia; move BRc damascus aleppo, refused: 14.3.1}

- case: Each ally has its own sources
  pitfall: 111
  summary: supply-sources
  played: AP16 AP30
  units: salonika RUc SBc FRc; kavala ROc; kiev BRc RUc
  cp: belgrade
  ask: supply
  then: {out_of_supply.salonika: RUc, out_of_supply.kavala: ROc, out_of_supply.kiev: BRc}
  but:
    - {cp: none, then: {out_of_supply: kiev}}
    - {units: marseilles SBc FRc, then: {out_of_supply.marseilles: SBc}}
    - {units: paris FR1, cp: rouen orleans amiens chateau-thierry melun, then: {out_of_supply.paris: FR1}}
    - {units: jassy ROc SBc, then: {out_of_supply: none}}

- case: The Taranto line feeds only Italians, though it keeps Albania Allied
  pitfall: 112 50
  played: AP17
  units: valona ITc FRc
  cp: skopje
  ask: supply
  then: {out_of_supply.valona: FRc, attrition.ap: lacks valona tirana}
  but:
    - {played: none, units: valona FRc, then: {out_of_supply.valona: FRc, attrition.ap: lacks valona tirana}}

- case: The beach feeds the MEF and British and Australian corps
  pitfall: 113
  beachhead: mef1
  units: mef1 MEF BRc AUSc; gallipoli CNDc FRc BR1
  ask: supply
  then: {out_of_supply: gallipoli, out_of_supply.gallipoli: CNDc FRc BR1}
  but:
    - {units: gallipoli BRc, then: {out_of_supply: none}}
    - {units: mef1 FRc, then: {out_of_supply.mef1: FRc}}
    - {units: mef1 FRc, ap: gallipoli constantinople, then: {out_of_supply: none}}

- case: Each side has its own ports
  pitfall: 114
  summary: supply-sources
  units: riga GEc; ostend GEc; kiel BRc
  cp: riga
  ask: supply
  then: {out_of_supply: ostend kiel}
  but:
    - {units: riga GE1, cp: none, then: {out_of_supply: riga}}
    - {units: constantinople BRc, then: {out_of_supply: constantinople}}
    - {units: constantinople BRc, ap: gallipoli, then: {out_of_supply: none}}

- case: Units that need no line pass none on
  pitfall: 115
  summary: supply-sources
  units: cetinje MNc FRc; skopje SB1 RUc; tirana SBc; mosul ANAc BRc; libya SNc TUc
  cp: nis belgrade
  ask: supply
  then: {out_of_supply.cetinje: FRc, out_of_supply.skopje: RUc, out_of_supply.tirana: SBc, out_of_supply.mosul: BRc, out_of_supply.libya: TUc}
  but:
    - {units: izmir ANAc; dijon SNc, then: {out_of_supply: izmir dijon}}

- case: Cut-off Turks keep Medina
  pitfall: 116
  war: 4 4
  phase: last-action
  units: medina TUc; aqaba ANAc
  ap: aqaba
  do: pass
  then: {medina: TUc, cp: medina, vp: 10}
  but:
    - {units: aqaba ANAc, then: {ap: medina, vp: 9}}

- case: Cut-off Turks in Medina can do nothing else
  pitfall: 116
  units: medina TUc; arabia ANAc
  do: play one_op; activate attack medina
  but:
    - {ap: aqaba, refused: 14.3.1}
    - {do: sr TUc medina reserve}
    - {do: sr TUc medina reserve, ap: aqaba, refused: 14.3.2}
    - {do: attack medina from arabia ANAc | cards CP16 | dice 1 1}
    - {do: attack medina from arabia ANAc | cards CP16 | dice 1 1, ap: aqaba, refused: 14.3.4}

- case: A space may live on a line that its units cannot use
  pitfall: 117
  war: 4 4
  phase: last-action
  units: medina BRc; kiev FRc
  ap: jerusalem beersheba sinai
  do: pass
  then: {medina: none, kiev: none, ap: medina kiev, eliminated: BRc FRc}

- case: Pockets that cut each other off both die
  pitfall: 118
  war: 4 4
  phase: last-action
  units: augsburg FR1; innsbruck AH1
  ap: spittal
  destroyed: trent
  do: pass
  then: {removed: FR1 AH1, cp: augsburg spittal, ap: innsbruck trent}

- case: A fort keeps its space and trench through attrition, and so does Serbia
  pitfall: 119
  summary: attrition
  war: 4 4
  phase: last-action
  units: antwerp BE1 BEc
  cp: sedan brussels cambrai calais ostend belgrade
  trenches: antwerp ap 2
  do: pass
  then: {removed: BE1, eliminated: BEc, ap: antwerp liege nis skopje valjevo monastir, trenches.ap.antwerp: 2}
  but:
    - {destroyed: antwerp, then: {cp: antwerp, vp: 11, trenches.ap: none, trenches.cp.antwerp: 1}}

- case: Arabia and Libya are lost to attrition, and neutrals and beaches never change
  pitfall: S1 S2
  turn: 1
  war: 0 0
  phase: last-action
  do: pass
  then: {control: arabia libya, cp: arabia, ap: libya}
  but:
    - {turn: 9, war: 4 4, then: {cp: arabia, ap: libya mef1 mef4}}
    - {turn: 9, war: 4 4, units: arabia ANAc, then: {ap: arabia, arabia: ANAc}}
    - {turn: 9, war: 4 4, ap: sinai beersheba aqaba, then: {ap: arabia}}
    - {turn: 9, war: 4 4, cp: arabia, then: {cp: arabia}}
    - {turn: 9, war: 4 4, units: libya SNc, then: {cp: libya, libya: SNc}}

- case: A cut-off defender fires from its trench but plays no card
  pitfall: 120
  units: cambrai GEc; amiens FRc
  trenches: cambrai cp 1
  do: attack cambrai from amiens FRc | dice 4 1
  then: {cambrai: GEc, amiens: (FRc)}
  but:
    - {swap: dice -> cards CP18 | dice, refused: 14.3.4}
    - {swap: dice -> cards CP18 | dice, cp: sedan}
