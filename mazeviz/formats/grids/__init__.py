"""What all the formats of a maze share: from a block of symbols to walls, a start and a goal."""
