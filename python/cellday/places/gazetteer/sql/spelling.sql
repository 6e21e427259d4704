-- Spellings of a name that differ in nothing that matters come to one key. These macros
-- are kept in the gazetteer, so that its names and a study's are folded by one rule.

-- Each `case` below spares the many plain names the work that a few need. The linter
-- cannot parse calls chained with dots.

-- Only Latin letters become ASCII: transliteration would give Shanxi's and Shaanxi's
-- own names one key.
create macro gazetteer.letters(name) as case  -- noqa: PRS
    when strlen(name) = length(name) then lower(name)
    when not regexp_matches(name, '(?i)[ßæœþøłıħđðɗɓəɛɔƙŋς]')
        then strip_accents(lower(name))
    else strip_accents(lower(name))
        .replace('ß', 'ss').replace('æ', 'ae').replace('œ', 'oe').replace('þ', 'th')
        .replace('ø', 'o').replace('ł', 'l').replace('ı', 'i').replace('ħ', 'h')
        .replace('đ', 'd').replace('ð', 'd').replace('ɗ', 'd').replace('ɓ', 'b')
        .replace('ə', 'e').replace('ɛ', 'e').replace('ɔ', 'o').replace('ƙ', 'k')
        .replace('ŋ', 'ng').replace('ς', 'σ')
end;

create macro gazetteer.shortened(words) as case
    when not contains(words, ' ') and words <> 'centre' then words
    when not regexp_matches(
        words,
        '^[nsew] |\b(sainte?|sankt|ste|mount|fort|point|township'
        || '|junction|heights|hgts|centre|ctr)\b'
    ) then words
    else (' ' || words || ' ')
        .regexp_replace(' (sainte?|sankt|ste) ', ' st ', 'g')
        .regexp_replace(' (heights|hgts) ', ' hts ')
        .regexp_replace(' (centre|ctr) ', ' center ')
        .replace(' mount ', ' mt ').replace(' fort ', ' ft ').replace(' point ', ' pt ')
        .replace(' township ', ' twp ').replace(' junction ', ' jct ')
        .regexp_replace('^ n (\S{3})', 'north \1')
        .regexp_replace('^ s (\S{3})', 'south \1')
        .regexp_replace('^ e (\S{3})', 'east \1')
        .regexp_replace('^ w (\S{3})', 'west \1')
        .trim()
end;

create macro gazetteer.plain(name) as case
    when regexp_full_match(name, '[A-Za-z]+( [A-Za-z]+)*') then lower(name)
    when regexp_full_match(name, '[\p{Lu}\p{Ll}\p{Lo}]+') then gazetteer.letters(name)
    else gazetteer.letters(name)
        .regexp_replace('[''`´‘’ʻʼʾʿʹʺـ\p{Cf}]', '', 'g')
        .replace('&', ' and ')
        -- N-Dali is N'Dali, and not North Dali.
        .regexp_replace('^(\pL)-', '\1')
        .regexp_replace('[^\pL\pN]+', ' ', 'g')
        .trim()
end;

-- The words without case, accents or marks, and Saint and its like cut short. The list
-- of one keeps `shortened` from working its argument out three times.
create macro gazetteer.words(name) as list_transform(
    [gazetteer.plain(name)], lambda plain: gazetteer.shortened(plain)
)[1];

-- The macros below take what `words` gives. Spacing does not count in a key.
create macro gazetteer.joined(words) as replace(words, ' ', '');

create macro gazetteer.without(words, generic) as words
.regexp_replace('(?: (?:' || generic || '))+$', '')
.regexp_replace(
    '^(?:(?:the|' || generic || ') )+(?:(?:of|the|de|del|du|des|di|do|da) )*', ''
);

create macro gazetteer.without_unit_words(words) as gazetteer.without(
    words,
    'county|co|parish|borough|census|area|province|prov|provincia|provincie|region'
    || '|regione|regiao|oblast|oblasti|oblysy|voblast|voblasts|raion|rayon|rajon|krai'
    || '|kray|okrug|state|estado|governorate|gouvernorat|muhafazat|muhafazah|district'
    || '|distrito|department|departement|departamento|prefecture|municipality|municipio'
    || '|municipal|metropolitan|canton|division|territory|territoire|voivodeship|cercle'
    || '|wojewodztwo|wilaya|wilayat|wilayah|velayat|ostan|sheng|shi|lga|local'
    || '|government|autonomous|regional|republic|commonwealth|emirate|zone|council'
    || '|mintaqat|kreis|landkreis|nahiyat|nahiyah|markaz|subdistrict|commune|hromada'
    || '|miskrada|qada|delegation|daira|woreda|tehsil|upazila|wereda|inkhundla'
    || '|область|области|раион|محافظة|منطقة|ولاية'
);

create macro gazetteer.without_town_words(words) as gazetteer.without(
    words, 'twp|charter|city|town|village|borough|boro|downtown'
);

-- A key that survives the usual differences between romanisations.
create macro gazetteer.sound(words) as gazetteer.joined(
    words.regexp_replace('\b(?:[ae]l|ceel|[ae][dnrstz]h?) ', '', 'g')
)
.regexp_replace('([aeiou])h$', '\1')
.replace('dzh', 'j').replace('dj', 'j').replace('zh', 'j')
.replace('tch', 'sh').replace('ch', 'sh').replace('ph', 'f')
.replace('ce', 'se').replace('ci', 'si').replace('c', 'k').replace('q', 'k')
.replace('kh', 'h').replace('x', 'h').regexp_replace('([dgt])h', '\1', 'g')
.replace('o', 'u').replace('w', 'u').replace('e', 'i').replace('y', 'i')
.regexp_replace(
    '(a)a+|(b)b+|(d)d+|(i)i+|(k)k+|(l)l+|(m)m+|(n)n+|(u)u+', '\1\2\3\4\5\6\7\8\9', 'g'
)
.regexp_replace(
    '(f)f+|(g)g+|(j)j+|(p)p+|(r)r+|(s)s+|(t)t+|(z)z+', '\1\2\3\4\5\6\7\8', 'g'
)
.regexp_replace('[ai]+$', 'a');

-- Lists translate a unit's point of the compass, or do not. Each becomes a capital,
-- which no other word has, so that West is never taken for a spelling of East.
create macro gazetteer.with_bearings(words) as words
.regexp_replace('\b(?:north(?:ern)?|nord|norte|shamal|semi?en)\b', 'N', 'g')
.regexp_replace('\b(?:south(?:ern)?|sud|su[lr]|janub|debub)\b', 'S', 'g')
.regexp_replace('\b(?:east(?:ern)?|l?este?|sharq|misra[kq])\b', 'E', 'g')
.regexp_replace('\b(?:west(?:ern)?|ouest|oeste|gharb|mirab)\b', 'W', 'g');

-- The sound of a unit's name without its unit words and a Slavic adjective's ending.
create macro gazetteer.root(words) as gazetteer.sound(
    gazetteer.with_bearings(gazetteer.without_unit_words(words))
    .regexp_replace('(\S{4})[sz]k(?:[iy]+|[iy]j|a|aya|aja|e|oye|oe)?$', '\1')
);

-- A district is mostly named for a town, as Bizerte Nord and Hurghada 2 are.
create macro gazetteer.seat_words(words) as gazetteer.without(
    gazetteer.without_unit_words(words),
    'north|south|east|west|central|center|nord|sud|est|ouest|norte|sur|este|oeste'
    || '|urban|rural|urbain|city|town|ville|cidade|ciudad|greater|i+|\d+'
);

-- Two keys that are one slip apart share one of these.
create macro gazetteer.gaps(key) as list_transform(
    range(strlen(key) + 1),
    lambda gap: cast(
        hash(substr(key, 1, gap) || substr(key, gap + 2)) >> 32 as uinteger
    )
);
