{{ zones_of(ref('int_places'), 'place_key') }}
