- case: A held or besieged capital stops a nation's RPs
  pitfall: 138
  summary: lost-capital
  phase: replacement
  rp: {FR: 1, AH: 1, A: 1}
  units: dijon (FR1); cracow (AH1); ostend (BE1); nis (SB1)
  do: flip (FR1) dijon
  then: {dijon: FR1, rp.FR: none}
  but:
    - {cp: paris, refused: 17.1.3}
    - {add: paris GE1, refused: 17.1.3}
    - {cp: rouen orleans amiens chateau-thierry melun}
    - {do: flip (AH1) cracow}
    - {do: flip (AH1) cracow, ap: budapest, refused: 17.1.3}
    - {do: flip (AH1) cracow, ap: vienna, refused: 17.1.3}
    - {do: flip (BE1) ostend, cp: brussels}
    - {do: flip (SB1) nis, cp: belgrade}

- case: The minor corps live on Allied RPs
  pitfall: 139
  phase: replacement
  rp: {A: 2}
  units: london (CNDc) (PTc)
  eliminated: ANAc AUSc
  do: flip (CNDc) london; flip (PTc) london; rebuild (ANAc) arabia; rebuild (AUSc) reserve
  then: {london: CNDc PTc, arabia: (ANAc), reserve: (AUSc), rp.A: none}
  but:
    - {rp: {BR: 4}, refused: 17.1.1.1}
    - {swap: arabia -> reserve, refused: 17.1.6}
    - {cp: arabia, then: {arabia: (ANAc)}}
    - {swap: (AUSc) reserve -> (AUSc) london, refused: 17.1.5}
    - {swap: (AUSc) -> AUSc, refused: 17.1.1.1}

- case: An army is flipped where it stands, unless it lives off an ally
  pitfall: 140
  played: CP34 AP16
  phase: replacement
  rp: {GE: 2, RU: 1, TU: 1}
  units: sofia (GE1); essen GE2 GE3 GE4; berlin GE5 GE6 GE7; breslau GE8 GEc GEc
  cp: nis belgrade
  do: flip (GE1) sofia
  but:
    - {cp: none, refused: 17.1.4.1}
    - {cp: none, units: nis (RU1), do: flip (RU1) nis, refused: 17.1.4.1}
    - {cp: none, units: vienna (TUc), do: flip (TUc) vienna, refused: 17.1.4.1}

- case: A capital that lives off an ally rebuilds only a reduced army
  pitfall: S21
  played: CP34
  phase: replacement
  rp: {AH: 2}
  eliminated: AH1
  cp: nis belgrade
  ap: linz graz brun martin miskolcz debrecen zagreb
  do: rebuild (AH1) budapest
  then: {budapest: (AH1), rp.AH: 1}
  but:
    - {swap: (AH1) -> AH1, refused: 17.1.4.1}
    - {swap: budapest -> budapest; flip (AH1) budapest, refused: 17.1.4.1}
    - {swap: (AH1) -> AH1, ap: none, then: {budapest: AH1, rp.AH: none}}

- case: Where the Belgian army is rebuilt
  pitfall: 141
  phase: replacement
  rp: {A: 1}
  eliminated: BE1
  do: rebuild (BE1) brussels
  but:
    - {swap: brussels -> antwerp}
    - {swap: brussels -> liege, refused: 17.1.5}
    - {swap: brussels -> calais, refused: 17.1.5}
    - {swap: brussels -> calais, cp: brussels ostend}
    - {swap: brussels -> antwerp, cp: brussels ostend, refused: 17.1.5}

- case: Where a Serb army is rebuilt
  pitfall: 141
  phase: replacement
  rp: {A: 1}
  eliminated: SB1
  do: rebuild (SB1) belgrade
  but:
    - {cp: nis, refused: 17.1.5}
    - {swap: belgrade -> salonika, refused: 17.1.5}
    - {swap: belgrade -> salonika, played: AP30}
    - {swap: belgrade -> salonika, played: AP44}

- case: Events add to and cut RPs as the phase opens
  pitfall: 142
  played: AP17 CP54
  rp: {BR: 3}
  do: event CP27; end; play AP1 rp; end; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass
  card: CP27
  then: {phase: replacement, rp.BR: 1, war: 12 11, CP27: removed}
  but:
    - {rp: {}, then: {rp.BR: none}}
    - {played: AP17 CP27, active: cp, swap: event CP27; end -> pass, then: {rp.BR: 5}}
    - {card: CP36, swap: CP27 -> CP36, then: {rp.BR: 4, war: 13 11, CP36: removed}}
    - {rp: {}, swap: CP27 -> CP36 & AP1 rp -> AP1 ops, then: {rp.BR: none}}
    - {swap: CP27 -> CP36, played: AP17, refused: CP36}
    - {card: AP52, swap: CP27 -> CP36 & play AP1 rp -> event AP52, then: {rp.BR: 3, vp: 9, AP52: removed}}
    - {swap: play AP1 rp -> event AP52, refused: AP52}
    - {card: CP33, swap: CP27 -> CP33, then: {rp.GE: 1, war: 13 11, CP33: removed}}
    - {card: AP37, rp: {GE: 2}, swap: CP27 -> CP33 & play AP1 rp -> event AP37, then: {rp.GE: 2, war: 13 12, AP37: removed}}
    - {rp: {GE: 2}, swap: play AP1 rp -> event AP37, then: {rp.GE: 2}}
    - {played: AP17 AP37, swap: CP27 -> CP33, then: {rp.GE: none, war: 13 11}}

- case: Landwehr spends RPs, so not on Poles while the Allies hold Warsaw
  played: CP59
  cp: warsaw
  units: posen (POLc) (GEc)
  reserve: (POLc)
  do: event CP5; flip (POLc) posen
  then: {posen: POLc (GEc)}
  but:
    - {cp: none, refused: CP59}
    - {cp: none, swap: flip (POLc) posen -> flip (POLc) reserve, refused: CP59}
    - {cp: none, swap: flip (POLc) -> flip (GEc), then: {posen: (POLc) GEc}}

- case: Landwehr spends RPs, so not on Germans who trace only to an ally's source
  played: CP34
  units: essen (GEc)
  do: event CP5; flip (GEc) essen
  but:
    - {swap: essen -> sofia, refused: 17.1.4.1}

- case: A rebuilt army captures the trench that besiegers left
  phase: replacement
  rp: {FR: 1}
  eliminated: FR5
  trenches: paris cp 1
  do: rebuild (FR5) paris
  then: {trenches.cp: none, trenches.ap: none}
  but:
    - {trenches: paris cp 2, then: {trenches.cp: none, trenches.ap.paris: 1}}
    - {trenches: paris ap 2, then: {trenches.ap.paris: 2}}
