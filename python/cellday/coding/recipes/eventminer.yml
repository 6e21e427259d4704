# Team EventMiner's first system (section 4.5): only places that had no event the day before.
extends: eventminer-all
thin: {only_new_places: true}
