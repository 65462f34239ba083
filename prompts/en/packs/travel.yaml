# Places near and far, and the great outdoors.
name: Travel
audience: everyone
themes:
  - ask: Cities for a long weekend
    examples: [Edinburgh, Prague, Copenhagen, Montréal, Seville, Kraków, Seoul, Oaxaca]
  - ask: Islands to escape to
    examples: [Santorini, Bali, Maui, Seychelles, Sicily, Tahiti, Galápagos, Mauritius]
  - ask: Ways to get around
    examples: [Gondola, Tuk-tuk, Funicular, Vespa, Ferry, Sleeper train, Segway]
  - ask: Famous landmarks
    examples: [Eiffel Tower, Taj Mahal, Angkor Wat, Colosseum, Stonehenge, Petra, Chichén Itzá]
  - Things you always pack
  - ask: Things to do at the beach
    examples: [Snorkeling, Sandcastles, Frisbee, Paddleboarding, Sunbathing]
  - ask: Countries you could live in
    examples: [New Zealand, Portugal, Uruguay, Switzerland, Costa Rica, Bhutan]
  - ask: Natural wonders
    examples: [Aurora borealis, Yosemite, Uluru, Kilimanjaro, Iguazu Falls, Great Barrier Reef]
  - Ways to pass a long flight
  - ask: Places to spend the night
    examples: [Yurt, Hostel, Chalet, Ryokan, Hammock, Igloo, Camper van]
  - Souvenirs to bring home
  - ask: Languages you wish you spoke
    examples: [Mandarin, Swahili, Portuguese, Icelandic, Tagalog, Arabic, Gaelic]
  - Things about camping
  - ask: Road trip snacks
    examples: [Beef jerky, Pringles, Trail mix, Doritos, Twizzlers, Cashews]
  - ask: Favorite birds
    examples: [Puffin, Toucan, Kookaburra, Flamingo, Albatross, Cassowary, Kingfisher]
  - ask: Favorite trees
    examples: [Sequoia, Ginkgo, Baobab, Jacaranda, Sycamore, Magnolia, Willow]
  - ask: Sea creatures
    examples: [Octopus, Manatee, Orca, Cuttlefish, Beluga, Anemone, Nautilus]
  - Kinds of museum
  - ask: Things to spot on safari
    examples: [Giraffe, Rhinoceros, Cheetah, Wildebeest, Hyena, Gazelle]
  - Hotel luxuries
  - Spots in your home town
  - Views to wake up to
  - ask: Things in the night sky
    examples: [Orion, Saturn, Pleiades, Andromeda, Betelgeuse, Milky Way]
  - Accents you love to hear
