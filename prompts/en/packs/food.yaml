# Eating, drinking and cooking.
name: Food
audience: everyone
themes:
  - ask: Pizza toppings
    examples: [Pepperoni, Anchovies, Prosciutto, Jalapeños, Artichoke, Mozzarella, Pineapple]
  - ask: Ice cream flavors
    examples: [Pistachio, Stracciatella, Matcha, Dulce de leche, Neapolitan, Rocky road]
  - ask: Kinds of cheese
    examples: [Gruyère, Camembert, Gorgonzola, Halloumi, Manchego, Brie, Gouda, Roquefort]
  - ask: Pasta shapes
    examples: [Fusilli, Farfalle, Tagliatelle, Orecchiette, Rigatoni, Gnocchi, Penne, Linguine]
  - ask: Things to eat for breakfast
    examples: [Croissant, Muesli, Shakshuka, Congee, Omelet, Huevos rancheros]
  - ask: Midnight snacks
    examples: [Nachos, Ramen, Quesadilla, Oreos, Cereal, Leftovers]
  - ask: Favorite fruits
    examples: [Lychee, Pomegranate, Papaya, Persimmon, Durian, Guava, Clementine]
  - ask: Favorite vegetables
    examples: [Broccoli, Zucchini, Asparagus, Bok choy, Okra, Kohlrabi, Brussels sprouts]
  - ask: Sauces and dips
    examples: [Sriracha, Guacamole, Tzatziki, Aioli, Hummus, Chimichurri, Worcestershire, Gochujang]
  - ask: Desserts worth saving room for
    examples: [Tiramisu, Crème brûlée, Baklava, Pavlova, Panna cotta, Mochi, Profiteroles]
  - ask: Hot drinks
    examples: [Cappuccino, Macchiato, Chai, Rooibos, Earl Grey, Oolong, Cocoa]
  - ask: Cold drinks on a hot day
    examples: [Lemonade, Horchata, Kombucha, Mango lassi, Dr Pepper, Boba]
  - ask: Street food
    examples: [Falafel, Shawarma, Churros, Samosa, Takoyaki, Empanada, Poutine, Arepa]
  - ask: Favorite soups
    examples: [Pho, Minestrone, Gazpacho, Borscht, Miso, Laksa, Bouillabaisse, Tom yum]
  - ask: Things to do with a potato
    examples: [Hash browns, Latkes, Gratin, Rösti, Tater tots, Patatas bravas]
  - ask: Favorite sandwiches
    examples: [Reuben, Banh mi, BLT, Croque monsieur, Pastrami, Gyro]
  - ask: Candy and chocolate bars
    examples: [Snickers, Toblerone, Twix, Haribo, Skittles, Reese's, KitKat, Licorice]
  - ask: Herbs and spices
    examples: [Cilantro, Cardamom, Thyme, Turmeric, Oregano, Cumin, Za'atar, Saffron]
  - ask: Things from the bakery
    examples: [Brioche, Focaccia, Ciabatta, Éclair, Baguette, Challah, Strudel]
  - ask: Cuisines of the world
    examples: [Thai, Ethiopian, Sichuan, Lebanese, Peruvian, Vietnamese, Cajun]
  - Things you can actually cook
  - ask: Comfort food
    examples: [Lasagna, Mac and cheese, Risotto, Dal, Pierogi, Goulash]
  - ask: Fast food chains
    examples: [McDonald's, Chipotle, KFC, Nando's, Popeyes, Jollibee, Wendy's]
  - ask: Things to put on toast
    examples: [Nutella, Marmite, Marmalade, Avocado, Vegemite, Tahini]
  - ask: Things from the sea, on a plate
    examples: [Calamari, Sashimi, Ceviche, Scallops, Mussels, Paella, Unagi]
  - ask: Kitchen gadgets
    examples: [Mandoline, Colander, Sous vide, Wok, Mortar and pestle, Spatula]
  - ask: Food for a picnic
    examples: [Quiche, Coleslaw, Tabbouleh, Charcuterie, Deviled eggs]
  - Dishes for your last meal on Earth
  - ask: Cookies and biscuits
    examples: [Snickerdoodle, Macaron, Biscotti, Stroopwafel, Shortbread, Tim Tam]
  - Odd food pairings that somehow work
