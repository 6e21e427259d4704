# GDELT 2.0 event exports, and extracts of either version that have a header.
recognised_by:
  - [SQLDATE, ActionGeo_Lat]
  - [SQLDATE, ActionGeo_FullName]
  - [GLOBALEVENTID, Day]
layout:
  [GLOBALEVENTID, SQLDATE, MonthYear, Year, FractionDate, Actor1Code, Actor1Name,
   Actor1CountryCode, Actor1KnownGroupCode, Actor1EthnicCode, Actor1Religion1Code,
   Actor1Religion2Code, Actor1Type1Code, Actor1Type2Code, Actor1Type3Code, Actor2Code,
   Actor2Name, Actor2CountryCode, Actor2KnownGroupCode, Actor2EthnicCode,
   Actor2Religion1Code, Actor2Religion2Code, Actor2Type1Code, Actor2Type2Code,
   Actor2Type3Code, IsRootEvent, EventCode, EventBaseCode, EventRootCode, QuadClass,
   GoldsteinScale, NumMentions, NumSources, NumArticles, AvgTone, Actor1Geo_Type,
   Actor1Geo_FullName, Actor1Geo_CountryCode, Actor1Geo_ADM1Code, Actor1Geo_ADM2Code,
   Actor1Geo_Lat, Actor1Geo_Long, Actor1Geo_FeatureID, Actor2Geo_Type,
   Actor2Geo_FullName, Actor2Geo_CountryCode, Actor2Geo_ADM1Code, Actor2Geo_ADM2Code,
   Actor2Geo_Lat, Actor2Geo_Long, Actor2Geo_FeatureID, ActionGeo_Type,
   ActionGeo_FullName, ActionGeo_CountryCode, ActionGeo_ADM1Code, ActionGeo_ADM2Code,
   ActionGeo_Lat, ActionGeo_Long, ActionGeo_FeatureID, DATEADDED, SOURCEURL]
patterns: {GLOBALEVENTID: '\d+', QuadClass: '\d', DATEADDED: '\d{8}.*|\d[.,]\d+E\+13'}
quoting: false
record_key: id
columns:
  id: GLOBALEVENTID
  date: [SQLDATE, Day]
  latitude: ActionGeo_Lat
  longitude: ActionGeo_Long
  country: ActionGeo_CountryCode
  type: [EventRootCode, EventCode, EventBaseCode]
  subtype: EventCode
  actor: Actor1Name
  target: Actor2Name
  url: SOURCEURL
precision_column: ActionGeo_Type
# A country, a US state, a US town, any other town, any other first-order unit.
precision_codes: {1: country, 2: admin1, 3: city, 4: city, 5: admin1}
full_name_column: ActionGeo_FullName
# Where the first-order unit is unknown, GDELT writes the likes of "Ukraine (general)".
full_name_patterns:
  city: '(?P<city>[^,]*),(?:[^,]*\(general\)|(?P<admin1>.*?)),(?P<country>[^,]*(?:, The)?)$'
  admin1: '(?:[^,]*\(general\)|(?P<admin1>.*?)),(?P<country>[^,]*(?:, The)?)$'
  country: '(?P<country>.*)'
type_schemes: {EventRootCode: cameo_root, EventCode: cameo, EventBaseCode: cameo}
# FIPS 10-4 to ISO 3166, after GeoNames' country list (CC BY 4.0).
country_codes:
  {AA: AW, AC: AG, AE: AE, AF: AF, AG: DZ, AJ: AZ, AL: AL, AM: AM, AN: AD, AO: AO,
   AQ: AS, AR: AR, AS: AU, AU: AT, AV: AI, AY: AQ, BA: BH, BB: BB, BC: BW, BD: BM,
   BE: BE, BF: BS, BG: BD, BH: BZ, BK: BA, BL: BO, BM: MM, BN: BJ, BO: BY, BP: SB,
   BR: BR, BT: BT, BU: BG, BV: BV, BX: BN, BY: BI, CA: CA, CB: KH, CD: TD, CE: LK,
   CF: CG, CG: CD, CH: CN, CI: CL, CJ: KY, CK: CC, CM: CM, CN: KM, CO: CO, CQ: MP,
   CS: CR, CT: CF, CU: CU, CV: CV, CW: CK, CY: CY, DA: DK, DJ: DJ, DO: DM, DR: DO,
   EC: EC, EG: EG, EI: IE, EK: GQ, EN: EE, ER: ER, ES: SV, ET: ET, EZ: CZ, FG: GF,
   FI: FI, FJ: FJ, FK: FK, FM: FM, FO: FO, FP: PF, FR: FR, FS: TF, GA: GM, GB: GA,
   GG: GE, GH: GH, GI: GI, GJ: GD, GK: GG, GL: GL, GM: DE, GP: GP, GQ: GU, GR: GR,
   GT: GT, GV: GN, GY: GY, GZ: PS, HA: HT, HK: HK, HM: HM, HO: HN, HR: HR, HU: HU,
   IC: IS, ID: ID, IM: IM, IN: IN, IO: IO, IR: IR, IS: IL, IT: IT, IV: CI, IZ: IQ,
   JA: JP, JE: JE, JM: JM, JN: SJ, JO: JO, KE: KE, KG: KG, KN: KP, KR: KI, KS: KR,
   KT: CX, KU: KW, KV: XK, KZ: KZ, LA: LA, LE: LB, LG: LV, LH: LT, LI: LR, LO: SK,
   LS: LI, LT: LS, LU: LU, LY: LY, MA: MG, MB: MQ, MC: MO, MD: MD, MF: YT, MG: MN,
   MH: MS, MI: MW, MJ: ME, MK: MK, ML: ML, MN: MC, MO: MA, MP: MU, MR: MR, MT: MT,
   MU: OM, MV: MV, MX: MX, MY: MY, MZ: MZ, NC: NC, NE: NU, NF: NF, NG: NE, NH: VU,
   NI: NG, NL: NL, NN: SX, NO: NO, NP: NP, NR: NR, NS: SR, NU: NI, NZ: NZ, OD: SS,
   PA: PY, PC: PN, PE: PE, PK: PK, PL: PL, PM: PA, PO: PT, PP: PG, PS: PW, PU: GW,
   QA: QA, RB: RS, RE: RE, RI: RS, RM: MH, RN: MF, RO: RO, RP: PH, RQ: PR, RS: RU,
   RW: RW, SA: SA, SB: PM, SC: KN, SE: SC, SF: ZA, SG: SN, SH: SH, SI: SI, SL: SL,
   SM: SM, SN: SG, SO: SO, SP: ES, ST: LC, SU: SD, SV: SJ, SW: SE, SX: GS, SY: SY,
   SZ: CH, TB: BL, TD: TT, TH: TH, TI: TJ, TK: TC, TL: TK, TN: TO, TO: TG, TP: ST,
   TS: TN, TT: TL, TU: TR, TV: TV, TW: TW, TX: TM, TZ: TZ, UC: CW, UG: UG, UK: GB,
   UP: UA, US: US, UV: BF, UY: UY, UZ: UZ, VC: VC, VE: VE, VI: VG, VM: VN, VQ: VI,
   VT: VA, WA: NA, WE: PS, WF: WF, WI: EH, WS: WS, WZ: SZ, YM: YE, ZA: ZM, ZI: ZW}
