# Team EventMiner's third system (section 4.5): the first, in the United States.
extends: eventminer
thin: {countries: US}
