# Model-written. Training composes lists from these parts, and refills the examples' marks with them.
names: ["Will", "May", "Hope", "An", "So", "Ah Lam", "Um-hee", "Mark", "Bill", "Pat", "Sue", "Rob", "Grace",
  "Joy", "Faith", "June", "April", "August", "Dawn", "Rose", "Daisy", "Penny", "Frank", "Earnest", "Art",
  "Chip", "Chase", "Drew", "Grant", "Guy", "Hunter", "Jack", "Miles", "Ray", "Rich", "Wade", "Sky", "Summer",
  "Autumn", "River", "Rain", "Storm", "Sunny", "Honey", "Precious", "Blessing", "Patience", "Mercy", "Lucky",
  "Happy", "Gift", "Comfort", "Sunday", "Justice", "Destiny", "Chance", "Win", "Won", "Young", "Soon", "Long",
  "Do", "He", "Oh", "Yu", "Mi", "Ai", "Can", "Man", "Bo", "Ren", "Reed", "Page", "True", "Ever", "Ok", "Ha",
  "Anh", "Tu", "Said", "Anne-Marie", "Jean-Luc", "Mary-Kate", "Ji-woo", "Min-jun", "Seo-yeon", "Hye-jin",
  "Jean-Pierre", "Marie-Claire", "Sarah-Jane", "Lily-Mae", "Ellie-Rose", "John-Paul", "Billy-Joe",
  "Hans-Peter", "Karl-Heinz", "Anna-Lena", "Eva-Maria", "Abdul-Rahman", "Nur-ul-Huda", "Mei-Ling", "Chia-hao",
  "Yi-ting", "Wei-jie", "D'Andre", "D'Arcy", "De'Shawn", "Ja'Marr", "La'Toya", "Ra'ed", "Sa'id", "Ka'iulani",
  "Ke'ala", "O'Neil", "O'Shea", "N'Golo", "Ya'akov", "Mu'min", "T'Keyah", "A'isha", "Jo-Ann", "Lee-Anne",
  "Demi-Leigh", "Tyler-James", "Pierre-Yves", "Jan-Willem", "Sven-Erik", "Dong-hyun", "Kerry-Ann",
  "Ann-Sofie", "So-ra", "Ma'ayan", "Mary Jane", "Big Dave", "Auntie Bola", "Sam K", "Sam T", "Little Joe",
  "Uncle Ravi", "Grandma Pat", "Grandpa Lou", "Cousin Vinny", "Tall Paul", "Old Tom", "Young Tom",
  "Other Chris", "Chris B", "Emma W", "Emma P", "Juan Carlos", "José Luis", "Ana María", "María José",
  "João Pedro", "Ana Clara", "Billy Bob", "Peggy Sue", "Betty Lou", "Mary Beth", "Sarah Louise", "John Henry",
  "Mr. Patel", "Mrs. Okafor", "Miss Jones", "Dr. Kim", "Coach Mike", "Father Brendan", "Sister Agnes",
  "Tía Rosa", "Tío Nacho", "Nana Jean", "Granny Smith", "Papa Joe", "Mama Grace", "Baby Leo", "Wee Jimmy",
  "Scottish Dan", "Xiao Ming", "Lao Wang", "Ah Mei", "Siti Nur", "Abu Omar", "Umm Ali", "Abdul Aziz",
  "Minh Anh", "Thu Trang", "Kuya Ben", "Tita Baby", "Priya Didi", "Raj Bhai", "Aunt Carol", "Uncle Steve",
  "Alex M", "Katie S", "Josh R", "Mo Salim", "Jamie Lee", "Anna Sofia", "Gian Marco", "Te Aroha", "Oma Inge",
  "Ms. Rivera", "Dan Junior", "Crazy Kev", "Mum", "Mom", "Mam", "Mummy", "Mommy", "Mama", "Ma", "Dad",
  "Daddy", "Papa", "Pa", "Pops", "Nana", "Nan", "Nanny", "Gran", "Granny", "Grandma", "Grandad", "Grandpa",
  "Gramps", "Abuela", "Abuelo", "Nonna", "Nonno", "Oma", "Opa", "Yiayia", "Bubbe", "Zayde", "Babcia", "Baba",
  "Dadi", "Nani", "Amma", "Appa", "Lola", "Lolo", "Teta", "Meemaw", "Pawpaw", "Auntie", "Uncle", "Sis",
  "Gogo", "AJ", "BJ", "CJ", "DJ", "JJ", "JP", "JD", "KC", "MJ", "PJ", "RJ", "TJ", "J.R.", "T.K.", "Jay",
  "Dee", "Kay", "Vee", "Em", "Gaz", "Baz", "Shaz", "Dazza", "Jonno", "Robbo", "Stevo", "Macca", "Smithy",
  "Jonesy", "Sully", "Fitz", "Murph", "Mac", "Buddy", "Bubba", "Junior", "Ace", "Tiny", "Red", "Ginger",
  "Sparky", "Moose", "Bear", "Peanut", "Boo", "Kiki", "Coco", "Gigi", "Lulu", "Mimi", "Fifi", "Jojo", "Pip",
  "Ziggy", "Izzy", "Ozzy", "Becks", "Mads", "Soph", "Liv", "Oliver", "Amelia", "Harry", "Isla", "George",
  "Ava", "Noah", "Emily", "Charlie", "Sophie", "Jacob", "Freya", "Alfie", "Poppy", "Archie", "Evie", "Oscar",
  "Phoebe", "Henry", "Matilda", "Theo", "Imogen", "Arthur", "Florence", "Toby", "Harriet", "Callum", "Gemma",
  "Lewis", "Chloe", "Nathan", "Hannah", "Luke", "Megan", "Adam", "Rachel", "Simon", "Claire", "Neil", "Helen",
  "Keith", "Maureen", "Graham", "Doreen", "Nigel", "Brenda", "Colin", "Sheila", "Trevor", "Barbara", "Tyler",
  "Madison", "Cody", "Brooke", "Mason", "Kayla", "Logan", "Ashley", "Wyatt", "Harper", "Ethan", "Abigail",
  "Jackson", "Taylor", "Brandon", "Courtney", "Travis", "Heather", "Hank", "Dolores", "Walt", "Marge", "Ben",
  "Ana", "Cleo", "Tom", "Kate", "Dan", "Jess", "Matt", "Liz", "Nick", "Jen", "Pete", "Meg", "Tim", "Beth",
  "Greg", "Steph", "Zoe", "Max", "Sam", "Alex", "Jo", "Ed", "Al", "Siobhan", "Niamh", "Aoife", "Saoirse",
  "Ciarán", "Oisín", "Tadhg", "Róisín", "Declan", "Orla", "Eilidh", "Hamish", "Morag", "Angus", "Fraser",
  "Rhys", "Siân", "Gareth", "Cerys", "Dafydd", "Bronwen", "Ewan", "Santiago", "Valentina", "Mateo", "Camila",
  "Diego", "Lucía", "Javier", "Ximena", "Alejandro", "Guadalupe", "Pablo", "Inés", "Joaquín", "Marisol",
  "Andrés", "Pilar", "Rafa", "Paco", "Pepe", "Consuelo", "Jesús", "Rocío", "Thiago", "Beatriz", "Gonçalo",
  "Larissa", "Caio", "Fernanda", "Rui", "Leonor", "Iker", "Ainhoa", "Jordi", "Montse", "Giulia", "Matteo",
  "Francesca", "Lorenzo", "Chiara", "Giuseppe", "Alessia", "Salvatore", "Federica", "Enzo", "Camille",
  "Étienne", "Margaux", "Thibault", "Amélie", "Guillaume", "Manon", "Benoît", "Océane", "Yves", "Jürgen",
  "Heike", "Lukas", "Annika", "Wolfgang", "Ute", "Florian", "Greta", "Uwe", "Jonas", "Sanne", "Joost",
  "Femke", "Bram", "Maarten", "Lieke", "Lars", "Ingrid", "Björn", "Astrid", "Søren", "Signe", "Magnus",
  "Solveig", "Mikko", "Aino", "Jukka", "Tuuli", "Einar", "Sigrún", "Piotr", "Agnieszka", "Wojtek", "Kasia",
  "Krzysztof", "Gosia", "Tomáš", "Zuzana", "Jiří", "Lenka", "László", "Eszter", "Bence", "Réka", "Mihai",
  "Ioana", "Bogdan", "Raluca", "Dmitri", "Svetlana", "Sasha", "Natasha", "Misha", "Olga", "Sergei", "Katya",
  "Oksana", "Taras", "Yulia", "Mykola", "Dragan", "Milica", "Goran", "Ivana", "Nikos", "Eleni", "Yannis",
  "Despina", "Stavros", "Aram", "Anahit", "Giorgi", "Nino", "Rasa", "Jānis", "Arben", "Mohammed", "Fatima",
  "Ahmed", "Layla", "Omar", "Yasmin", "Khalid", "Noor", "Tariq", "Salma", "Youssef", "Mariam", "Hassan",
  "Zainab", "Bilal", "Rania", "Karim", "Huda", "Samir", "Dalia", "Mehmet", "Ayşe", "Emre", "Zeynep", "Burak",
  "Elif", "Deniz", "Reza", "Shirin", "Dariush", "Parisa", "Farhad", "Nasrin", "Avi", "Noa", "Eitan", "Tamar",
  "Moshe", "Rivka", "Yael", "Aigerim", "Timur", "Dilnoza", "Priya", "Arjun", "Ananya", "Rohan", "Deepika",
  "Vikram", "Lakshmi", "Sanjay", "Meera", "Rahul", "Kavya", "Aditya", "Pooja", "Suresh", "Divya", "Karthik",
  "Neha", "Venkat", "Ishaan", "Shreya", "Gurpreet", "Harjit", "Simran", "Manpreet", "Imran", "Ayesha",
  "Faisal", "Sadia", "Tanvir", "Nusrat", "Chaminda", "Dilani", "Tenzin", "Pema", "Bishal", "Anjali", "Wei",
  "Jing", "Hao", "Xinyi", "Yuchen", "Lian", "Zhen", "Qing", "Ming", "Fang", "Jiahui", "Xiaoyu", "Haruto",
  "Yuki", "Sakura", "Kenji", "Aiko", "Hiroshi", "Naoko", "Takumi", "Emi", "Daisuke", "Rin", "Jisoo", "Minho",
  "Eunji", "Taeyang", "Linh", "Quang", "Phuong", "Duc", "Huong", "Tuan", "Somchai", "Ploy", "Niran", "Malee",
  "Budi", "Dewi", "Putri", "Agus", "Farah", "Hafiz", "Jomar", "Marites", "Sokha", "Thiri", "Batbayar",
  "Chinedu", "Ngozi", "Emeka", "Adaeze", "Tunde", "Folake", "Oluwaseun", "Yemi", "Femi", "Chiamaka", "Kwame",
  "Abena", "Kofi", "Akosua", "Yaw", "Esi", "Thabo", "Naledi", "Sipho", "Zanele", "Lerato", "Bongani",
  "Tendai", "Rudo", "Farai", "Wanjiru", "Kamau", "Achieng", "Otieno", "Baraka", "Zawadi", "Abebe", "Tigist",
  "Dawit", "Selam", "Hodan", "Abdi", "Mamadou", "Aminata", "Ousmane", "Fatou", "Moussa", "Jamal", "Keisha",
  "Darnell", "Imani", "Tyrone", "Aaliyah", "Malik", "Shanice", "Xavier", "Ebony", "Winston", "Delroy",
  "Marcia", "Leroy", "Tane", "Moana", "Wiremu", "Ngaire", "Sione", "Mele", "Leilani", "Keanu", "Talia",
  "Lachlan", "Kylie", "Nayeli", "Inti", "Dakota", "Quinn", "Rowan", "Avery", "Jude", "Ezra", "Remy", "Nico",
  "Luca", "Maya", "Nina", "Felix", "Hugo", "Otto", "Iris", "Vera", "Mabel", "Stan", "Edith", "Cyril", "Gwen",
  "Marek", "Ilse", "Renzo", "Paloma", "Anders", "Yusra", "Kiran", "Tomoko", "Obinna", "Nomsa", "Fergus",
  "Delphine", "Ruben", "Suki", "Idris", "Carmen", "Anton", "Bettina", "Hamza", "Lorna", "Desmond", "Yolanda",
  "Kaveh", "Marta", "Zoltan", "Winnie"]
themes: ["great inventions", "great movie villains", "great smells", "great ways to waste a Sunday",
  "great names for a boat", "great first lines", "great sandwiches", "great British traditions",
  "great days out", "great guitar solos", "great comebacks", "great things about winter", "great TV endings",
  "great cities for a weekend", "great mysteries of history", "good dog names", "good excuses for being late",
  "good hangover food", "good things about getting older", "good books for a long flight",
  "good hiding places", "good songs to run to", "good habits", "good first date ideas",
  "good news to wake up to", "good cheap dinners", "good reasons to stay home", "good luck charms",
  "good old games", "good morning routines", "nice smells", "nice things to say to someone",
  "nice places for a walk", "nice surprises", "nice things to find in your pocket", "nice sounds",
  "nice things on toast", "nice words", "nice ways to be woken up", "nice little towns", "bad habits",
  "bad movies you secretly love", "bad haircuts", "bad gifts", "bad jokes", "bad ideas that were fun",
  "bad weather activities", "bad names for a baby", "bad advice", "bad guys in cartoons",
  "things you'd never eat", "things you'd never wear", "things you'd never lend anyone",
  "things you'd never say to your boss", "things you'd never do again", "things you'd never throw away",
  "things you'd never admit to liking", "things you'd never pay for", "things you'd never put on a pizza",
  "things you'd never tell your mum", "what to cook for guests", "what to do on a rainy day",
  "what to bring to a picnic", "what to watch when you're ill", "what to order at a bar",
  "what to wear to a wedding", "what to do with a million dollars", "what to pack for camping",
  "what to say when you're late", "what to eat at midnight", "what you'd save from a fire",
  "what makes you laugh", "what you wanted to be as a kid", "what keeps you up at night",
  "what you miss about home", "what's in your fridge", "what I should get for my birthday", "how to relax",
  "how to spend a day off", "how to cook an egg", "how to annoy your brother",
  "how you'd like to be remembered", "where to go on honeymoon", "where you'd like to retire",
  "where to hide a key", "who you'd invite to dinner", "who should play you in a film",
  "when you feel happiest", "why you were late", "why Mondays are hard", "best breakfasts",
  "best birthday ever", "best things in life", "best bits of Christmas", "best seats on a plane",
  "best cartoon sidekicks", "worst chores", "worst jobs", "worst things to step on", "worst fashion trends",
  "terrible chat-up lines", "terrible superpowers", "awful smells", "awesome animals", "amazing views",
  "lovely things about spring", "lovely puddings", "perfect Saturdays", "perfect pizza toppings", "cool cars",
  "cool jobs", "cool things in space", "fun facts", "fun things to do for free", "funny words",
  "funny animals", "weird food combinations", "weird dreams", "strange phobias", "silly hats",
  "stupid ways to get hurt", "easy dinners", "easy ways to make you happy", "hard words to spell",
  "hard decisions", "tough school subjects", "interesting people", "boring hobbies", "annoying noises",
  "embarrassing moments", "beautiful languages", "brilliant sitcoms", "fine wines", "sweet treats",
  "wrong things to say at a funeral", "right ways to make tea", "okay reasons to cancel plans", "ready meals",
  "next holiday destinations", "last meals", "first jobs", "new things to try", "other people's habits",
  "same old excuses", "sorry excuses", "no bake desserts", "one hit wonders", "thank you gifts",
  "stop motion films", "go to karaoke songs", "any kind of cake", "anything with cheese",
  "something to do on a train", "nothing but desserts", "really useful gadgets", "very small animals",
  "animals", "fruit", "vegetables", "cheeses", "desserts", "movies", "films", "books", "songs", "bands",
  "colours", "colors", "sports", "cities", "countries", "drinks", "cocktails", "snacks", "sweets", "candy",
  "biscuits", "cookies", "cereals", "soups", "sauces", "spices", "herbs", "flowers", "trees", "birds",
  "insects", "fish", "dinosaurs", "dogs", "cats", "planets", "seasons", "months", "holidays", "hobbies",
  "jobs", "chores", "smells", "sounds", "textures", "shoes", "hats", "cars", "apps", "websites", "podcasts",
  "musicals", "cartoons", "superheroes", "villains", "actors", "singers", "comedians", "painters", "authors",
  "poets", "languages", "accents", "islands", "rivers", "mountains", "beaches", "museums", "restaurants",
  "takeaways", "pasta", "bread", "chocolate", "crisps", "beers", "weather", "furniture", "tools", "toys",
  "games", "dances", "instruments", "emojis", "numbers", "letters", "shapes", "decades", "Pokémon", "anime",
  "Disney", "Christmas", "Halloween", "breakfast", "school", "music", "food", "travel", "love", "rules",
  "cards", "cats or dogs", "cakes and pastries", "herbs and spices", "books or comics", "fruit and veg",
  "sweets and chocolate", "films and TV shows", "gods and goddesses", "kings and queens", "pubs and bars",
  "hats and scarves", "singers or bands", "towns or villages", "lakes and rivers", "bugs and creepy crawlies",
  "myths and legends", "arts and crafts", "toys and games", "soups and stews", "dips and sauces",
  "heroes and villains", "sights and sounds of summer", "things that are black and white",
  "things that are small and round", "food that's cheap and filling", "people living or dead",
  "places real or imaginary", "drinks hot or cold", "sweet or savoury snacks", "board games and card games",
  "nuts and seeds", "witches and wizards", "planes, trains and other transport", "rock and roll bands",
  "health and beauty products", "things you push or pull", "stuff you lost or broke", "aunts and uncles",
  "sayings and proverbs", "shops and cafés near here", "salt and pepper alternatives",
  "jobs in film or theatre", "rhythm and blues singers", "track and field events",
  "things to eat with rice or noodles", "parks and gardens", "brothers and sisters in fiction",
  "monsters and ghosts", "teas and coffees", "things you love and never do", "pizza toppings",
  "ice cream flavours", "sandwich fillings", "breakfast cereals", "street food", "comfort food", "party food",
  "school dinners", "hot drinks", "fizzy drinks", "fast food chains", "types of potato", "kinds of dumpling",
  "pasta shapes", "Indian dishes", "Mexican food", "Japanese snacks", "Korean dramas", "Nigerian food",
  "Italian cities", "French cheeses", "Greek islands", "German words", "Brazilian footballers",
  "Chinese takeaway orders", "Thanksgiving sides", "Diwali sweets", "food for Eid", "Christmas songs",
  "Halloween costumes", "Easter treats", "New Year's resolutions", "Disney princesses", "Pixar movies",
  "Marvel characters", "Harry Potter spells", "Star Wars characters", "James Bond films", "Beatles songs",
  "Taylor Swift albums", "ABBA songs", "Shakespeare plays", "Studio Ghibli films", "Bollywood stars",
  "Nintendo games", "Minecraft mobs", "Lego sets", "Muppets", "Simpsons characters", "Olympic sports",
  "Premier League teams", "NBA players", "US states", "London stations", "European capitals",
  "African animals", "Australian slang", "Roald Dahl books", "Netflix shows", "YouTube channels",
  "Eurovision winners", "eighties music", "90s cartoons", "songs from 2005", "horror movies",
  "romantic comedies", "reality shows", "game shows", "video games", "board games", "playground games",
  "party games", "water sports", "winter sports", "sports to watch", "sports to play", "farm animals",
  "zoo animals", "sea creatures", "baby animals", "mythical creatures", "dog breeds", "house plants",
  "garden jobs", "kitchen gadgets", "household appliances", "office supplies", "school subjects",
  "musical instruments", "dance moves", "yoga poses", "gym exercises", "fairy tales", "nursery rhymes",
  "bedtime stories", "childhood toys", "childhood memories", "family traditions", "guilty pleasures",
  "pet peeves", "small joys", "life goals", "dream jobs", "secret talents", "useless skills",
  "irrational fears", "conspiracy theories", "historical figures", "ancient civilisations",
  "famous landmarks", "famous duos", "fictional detectives", "fictional worlds", "celebrity crushes",
  "boy bands", "girl groups", "wedding songs", "road trip snacks", "theme park rides", "camping gear",
  "beach activities", "modes of transport", "days of the week", "times of day", "rooms in the house",
  "parts of the body", "items of clothing", "punctuation marks", "swear words", "baby names", "car brands",
  "phone apps", "things in a handbag", "things in this room", "things that are yellow", "things that fly",
  "things that go bang", "things that smell better than they taste", "things that make you cry",
  "things that make you feel old", "things that come in pairs", "things with wheels",
  "things you do before bed", "things you find at the beach", "things you always forget",
  "things you buy and never use", "things you can do in five minutes", "things you shout at the telly",
  "things your dad says", "things teachers say", "things kids believe", "things to put on chips",
  "things to do in Paris", "things to take to a desert island", "things to dip in chocolate",
  "things I do that annoy you", "things we did last summer", "things she can't live without",
  "things he'd spend his last tenner on", "things beginning with B", "things under the bed",
  "things at a wedding", "things money can't buy", "things that should be illegal",
  "things that are overrated", "things worth queueing for", "things you'd ban if you were king",
  "stuff in your car", "stuff you collect", "stuff that's sticky", "stuff from the corner shop",
  "stuff to do when the power's out", "places to nap", "places to eat in town", "places you've lived",
  "places you'd like to visit", "places to go on a first date", "places to get stuck",
  "places we've been together", "places to read a book", "people you admire", "people at this table",
  "people you'd want in a zombie apocalypse", "people you meet on the bus",
  "people from history you'd like to meet", "people off the telly", "ways to travel", "ways to say goodbye",
  "ways to eat potatoes", "ways to get out of a meeting", "ways to fall asleep", "ways to spend fifty quid",
  "ways to cheer someone up", "ways to save money", "reasons to call in sick", "reasons to throw a party",
  "reasons to move abroad", "reasons to get up early", "songs to sing in the shower",
  "songs that make you dance", "songs for a long drive", "songs with a name in the title",
  "songs you know all the words to", "films that made you cry", "films you've seen more than three times",
  "movies to watch with Grandma", "movies with animals in them", "shows to binge", "shows you gave up on",
  "books you read at school", "books you pretend to have read", "food on a stick",
  "food you hated as a child", "food from your country", "foods that are better the next day",
  "meals your mum makes", "snacks for the cinema", "drinks for a hot day", "animals you'd like to ride",
  "animals you could beat in a fight", "animals that would be rude if they talked", "jobs you'd be bad at",
  "jobs around the house", "words that are fun to say", "words you overuse", "names for a goldfish",
  "names for a pub", "names for our band", "gifts under ten dollars", "presents you've been given",
  "smells from childhood", "sounds of the city", "excuses for not doing homework", "lies parents tell",
  "rules you'd like to break", "skills you wish you had", "languages you'd like to learn",
  "countries with the best food", "cities you'd live in", "years of your life", "ages to be",
  "superpowers you'd want", "inventions we still need", "clothes you regret", "games we played as kids",
  "apps you'd delete", "teachers you remember", "holidays we've had", "your favourite mugs",
  "your ideal weekend", "your old cars", "your top desserts", "your biggest fears", "your signature dishes",
  "my cooking", "my best outfits", "our family holidays", "our neighbours' pets", "her favorite singers",
  "his worst shirts", "favourite biscuits", "favorite candy bars", "favourite smells",
  "favorite Disney songs", "least favourite vegetables", "the best things about Friday",
  "the worst parts of flying", "the seven deadly sins", "the great outdoors", "the nineties",
  "the perfect burger", "a night out", "a day at the seaside", "a trip to IKEA", "an ideal packed lunch",
  "kinds of weather", "kinds of hug", "types of tea", "types of people at the gym", "sorts of cake",
  "flavours of crisps", "bits of a roast dinner", "characters from Friends", "moments in sport",
  "events you'd time travel to", "life on a farm", "being a grown-up", "going to the dentist",
  "working from home", "eating out", "getting ready for school", "living by the sea", "first world problems",
  "two word insults", "three course meals", "five star experiences", "number one hits",
  "sweets from when we were little", "foods for make in the weekend", "animals what live in the jungle",
  "yummy stuff", "icky things", "scary things", "squishy things", "green foods", "red things", "round things",
  "expensive mistakes", "tiny luxuries", "old technology", "dead rock stars", "long words", "short books",
  "spicy food", "frozen food", "tinned food", "lazy Sunday lunches", "late night snacks", "free things",
  "lost property", "left-handed people", "leftovers", "airport purchases", "hotel freebies",
  "supermarket aisles", "pub quiz rounds", "wedding disasters", "birthday cakes", "summer jobs",
  "rainy day films", "sleepover activities", "lunchbox snacks", "tattoo ideas", "hairstyles",
  "fancy dress ideas", "magic tricks", "science experiments", "natural wonders", "national parks",
  "card tricks", "cleaning products", "coffee orders", "bubble tea flavours", "sushi rolls", "taco fillings",
  "barbecue food", "pie fillings", "pancake toppings", "salad ingredients", "hobbies for retirement",
  "chores you don't mind", "compliments you'd like to get", "questions you hate being asked",
  "text messages you love getting"]
titles:
  "fruit": ["mango", "bananas", "watermelon", "strawberries", "kiwi", "pineapple", "lychee", "grapefruit",
    "blood oranges", "figs", "durian", "green grapes"]
  "vegetables": ["broccoli", "carrots", "Brussels sprouts", "okra", "sweetcorn", "aubergine", "kale", "peas",
    "beetroot", "bok choy", "butternut squash", "celery"]
  "pizza toppings": ["pepperoni", "mushrooms", "anchovies", "extra cheese", "black olives", "jalapeños",
    "ham", "red onion", "fresh basil", "spicy sausage", "artichokes", "tuna"]
  "ice cream": ["vanilla", "mint choc chip", "pistachio", "cookie dough", "rocky road", "salted caramel",
    "raspberry ripple", "bubblegum", "matcha", "butter pecan", "lemon sorbet", "Neapolitan"]
  "cheeses": ["cheddar", "Brie", "Stilton", "halloumi", "feta", "Gouda", "Parmesan", "goat's cheese",
    "paneer", "Manchego", "string cheese", "cottage cheese"]
  "breakfasts": ["pancakes", "porridge", "a full English", "scrambled eggs", "avocado toast", "congee",
    "croissants", "cold pizza", "shakshuka", "just coffee", "waffles", "eggs Benedict"]
  "desserts": ["tiramisu", "apple crumble", "cheesecake", "baklava", "sticky toffee pudding", "crème brûlée",
    "brownies", "trifle", "gulab jamun", "key lime pie", "flan", "mochi"]
  "sweets": ["Skittles", "Snickers", "Twix", "jelly babies", "liquorice", "Kit Kat", "gummy bears",
    "Maltesers", "candy corn", "Turkish delight", "fudge", "sherbet lemons"]
  "biscuits": ["Hobnobs", "custard creams", "Oreos", "shortbread", "Jaffa Cakes", "ginger nuts", "Tim Tams",
    "rich tea", "chocolate digestives", "fig rolls", "biscotti", "pink wafers"]
  "snacks": ["popcorn", "pretzels", "Pringles", "salted peanuts", "nachos", "beef jerky", "rice cakes",
    "Bombay mix", "trail mix", "Doritos", "seaweed", "plantain chips"]
  "soups": ["tomato", "minestrone", "French onion", "pho", "miso soup", "clam chowder", "borscht",
    "chicken noodle", "gazpacho", "lentil", "tom yum", "pepper soup"]
  "sauces": ["ketchup", "mayo", "sriracha", "brown sauce", "pesto", "gravy", "soy sauce", "English mustard",
    "ranch", "mango chutney", "chimichurri", "tartare sauce"]
  "Indian food": ["biryani", "butter chicken", "masala dosa", "samosas", "dal", "garlic naan", "pani puri",
    "saag aloo", "vindaloo", "chana masala", "idli", "onion bhajis"]
  "East Asian food": ["ramen", "sushi", "kimchi", "Peking duck", "bibimbap", "dim sum", "hot pot", "gyoza",
    "mapo tofu", "katsu curry", "egg fried rice", "natto"]
  "Latin food": ["tacos al pastor", "empanadas", "ceviche", "arepas", "tamales", "guacamole", "feijoada",
    "churros", "pupusas", "mole", "quesadillas", "elote"]
  "African and Caribbean food": ["jollof rice", "suya", "injera", "jerk chicken", "fufu", "bobotie", "tagine",
    "curry goat", "puff puff", "ugali", "doubles", "bunny chow"]
  "pasta": ["spaghetti", "penne", "lasagne", "carbonara", "gnocchi", "ravioli", "the little bow ties",
    "fusilli", "cacio e pepe", "tortellini", "orzo", "alphabet pasta"]
  "sandwiches": ["BLT", "egg mayo", "grilled cheese", "a Reuben", "tuna melt", "banh mi", "club sandwich",
    "coronation chicken", "chip butty", "meatball sub", "cucumber", "falafel wrap"]
  "family cooking": ["my nan's roast", "Dad's chilli", "Mum's lasagne", "Grandma's dumplings",
    "Auntie's fried chicken", "my own bread", "your burnt toast", "Abuela's rice", "leftover curry",
    "whatever's in the freezer", "my wife's soup", "Sunday pancakes"]
  "hot drinks": ["flat white", "Earl Grey", "hot chocolate", "masala chai", "espresso", "green tea",
    "mulled wine", "instant coffee", "builder's tea", "oat latte", "peppermint tea", "mate"]
  "soft drinks": ["lemonade", "Diet Coke", "Fanta", "ginger beer", "root beer", "tap water", "Irn-Bru",
    "orange juice", "bubble tea", "Dr Pepper", "mango lassi", "kombucha"]
  "bar orders": ["mojito", "margarita", "Guinness", "Negroni", "red wine", "an old fashioned",
    "Aperol spritz", "cider", "piña colada", "tequila shots", "prosecco", "Bloody Mary"]
  "herbs and spices": ["coriander", "cumin", "cinnamon", "rosemary", "dill", "smoked paprika", "thyme",
    "saffron", "black pepper", "star anise", "nutmeg", "sage"]
  "chains": ["McDonald's", "Nando's", "Greggs", "KFC", "Subway", "Taco Bell", "Pizza Hut", "Five Guys",
    "Starbucks", "Jollibee", "Wendy's", "Tim Hortons"]
  "classic films": ["Casablanca", "The Godfather", "Jaws", "Citizen Kane", "Psycho", "Rocky",
    "The Sound of Music", "Seven Samurai", "Vertigo", "Lawrence of Arabia", "Taxi Driver",
    "Gone with the Wind"]
  "action films": ["Die Hard", "The Matrix", "Top Gun", "Gladiator", "John Wick", "Speed", "Jurassic Park",
    "Skyfall", "The Dark Knight", "Inception", "Black Panther", "Kill Bill"]
  "animated films": ["Toy Story", "Shrek", "Frozen", "Spirited Away", "Moana", "The Lion King",
    "Finding Nemo", "Encanto", "Ratatouille", "Kung Fu Panda", "My Neighbor Totoro", "Chicken Run"]
  "comedies": ["Groundhog Day", "Bridesmaids", "Hot Fuzz", "Mean Girls", "Ghostbusters", "Superbad",
    "Life of Brian", "Mrs. Doubtfire", "School of Rock", "Anchorman", "Legally Blonde", "The Hangover"]
  "horror films": ["The Shining", "Scream", "Alien", "The Exorcist", "Hereditary", "The Ring", "Halloween",
    "A Quiet Place", "Saw", "The Blair Witch Project", "Carrie", "Train to Busan"]
  "romances": ["Notting Hill", "Titanic", "The Notebook", "Pretty Woman", "Dirty Dancing", "Amélie",
    "La La Land", "Love Actually", "Before Sunrise", "Crazy Rich Asians", "Roman Holiday", "Past Lives"]
  "sitcoms": ["Friends", "The Office", "Seinfeld", "Fawlty Towers", "Derry Girls", "Modern Family", "Frasier",
    "Blackadder", "Schitt's Creek", "Father Ted", "Ted Lasso", "The Golden Girls"]
  "dramas": ["Breaking Bad", "The Wire", "Succession", "The Crown", "Game of Thrones", "Squid Game",
    "Stranger Things", "Downton Abbey", "The Sopranos", "Peaky Blinders", "Grey's Anatomy", "Line of Duty"]
  "reality shows": ["Bake Off", "Survivor", "Love Island", "MasterChef", "The Traitors", "Strictly",
    "Big Brother", "Shark Tank", "Drag Race", "The Apprentice", "Taskmaster", "Antiques Roadshow"]
  "kids' shows": ["Bluey", "Peppa Pig", "Paw Patrol", "SpongeBob", "Sesame Street", "Scooby-Doo",
    "Teletubbies", "Pingu", "Rugrats", "Postman Pat", "Dora the Explorer", "Hey Duggee"]
  "anime": ["Naruto", "One Piece", "Death Note", "Sailor Moon", "Attack on Titan", "Dragon Ball Z",
    "Cowboy Bebop", "Demon Slayer", "Akira", "Doraemon", "Fullmetal Alchemist", "Jujutsu Kaisen"]
  "musicals": ["Hamilton", "Wicked", "Les Mis", "Cats", "Grease", "West Side Story", "Chicago",
    "The Phantom of the Opera", "Rent", "Matilda", "Hairspray", "Fiddler on the Roof"]
  "karaoke": ["Bohemian Rhapsody", "Dancing Queen", "Wonderwall", "Sweet Caroline", "Mr. Brightside",
    "Jolene", "Angels", "Livin' on a Prayer", "Africa", "Valerie", "My Way", "Total Eclipse of the Heart"]
  "pop songs": ["Billie Jean", "Bad Romance", "Umbrella", "Uptown Funk", "Toxic", "Blinding Lights",
    "Despacito", "Rolling in the Deep", "Gangnam Style", "Single Ladies", "Levitating", "Purple Rain"]
  "Beatles songs": ["Hey Jude", "Yesterday", "Penny Lane", "Blackbird", "Yellow Submarine", "Eleanor Rigby",
    "Come Together", "In My Life", "Strawberry Fields", "Ticket to Ride", "Michelle", "Octopus's Garden"]
  "Christmas songs": ["Jingle Bells", "Silent Night", "Last Christmas", "Fairytale of New York",
    "Feliz Navidad", "White Christmas", "Santa Baby", "Little Donkey", "Frosty the Snowman", "O Holy Night",
    "Deck the Halls", "Carol of the Bells"]
  "bands": ["Queen", "ABBA", "Radiohead", "Fleetwood Mac", "BTS", "Coldplay", "the Rolling Stones", "Nirvana",
    "Arctic Monkeys", "Spice Girls", "Metallica", "Daft Punk"]
  "singers": ["Beyoncé", "Adele", "Elvis", "Dolly Parton", "Bob Marley", "Taylor Swift", "Bad Bunny",
    "Aretha Franklin", "Burna Boy", "David Bowie", "Shakira", "Frank Sinatra"]
  "music styles": ["jazz", "heavy metal", "K-pop", "country", "reggae", "opera", "hip hop", "techno",
    "Afrobeats", "bluegrass", "salsa", "elevator music"]
  "instruments": ["piano", "cello", "bagpipes", "drums", "ukulele", "the recorder", "saxophone", "sitar",
    "bass guitar", "accordion", "harp", "triangle"]
  "novels": ["Jane Eyre", "The Hobbit", "Dune", "Moby Dick", "Things Fall Apart", "The Great Gatsby",
    "Little Women", "Beloved", "To Kill a Mockingbird", "The Kite Runner", "Frankenstein", "Wolf Hall"]
  "children's books": ["The Gruffalo", "Charlotte's Web", "The BFG", "Goodnight Moon", "Winnie the Pooh",
    "Dog Man", "Pippi Longstocking", "The Very Hungry Caterpillar", "Diary of a Wimpy Kid", "Percy Jackson",
    "The Little Prince", "Paddington"]
  "authors": ["Agatha Christie", "Stephen King", "Jane Austen", "Toni Morrison", "Murakami",
    "Terry Pratchett", "Dickens", "Tolstoy", "Chinua Achebe", "Isabel Allende", "Roald Dahl", "Shakespeare"]
  "actors": ["Meryl Streep", "Tom Hanks", "Denzel Washington", "Judi Dench", "Shah Rukh Khan", "Keanu Reeves",
    "Viola Davis", "Jackie Chan", "Zendaya", "Nicolas Cage", "Michelle Yeoh", "the Rock"]
  "historical people": ["Cleopatra", "Nelson Mandela", "Einstein", "Joan of Arc", "Gandhi", "Napoleon",
    "Marie Curie", "Henry the Eighth", "Abraham Lincoln", "Genghis Khan", "Rosa Parks", "Julius Caesar"]
  "athletes": ["Messi", "Serena Williams", "Usain Bolt", "Michael Jordan", "Simone Biles", "Federer",
    "Muhammad Ali", "Sachin Tendulkar", "Pelé", "Lewis Hamilton", "Mo Farah", "Tiger Woods"]
  "painters": ["Van Gogh", "Frida Kahlo", "Monet", "Picasso", "Banksy", "Hokusai", "Rembrandt", "Bob Ross",
    "Dalí", "Georgia O'Keeffe", "Klimt", "Andy Warhol"]
  "superheroes": ["Batman", "Spider-Man", "Wonder Woman", "the Hulk", "Thor", "Iron Man", "Wolverine",
    "Aquaman", "Black Widow", "Superman", "Deadpool", "Captain Underpants"]
  "villains": ["Darth Vader", "Voldemort", "the Joker", "Cruella de Vil", "Scar", "Hannibal Lecter", "Ursula",
    "Thanos", "Miss Trunchbull", "Bowser", "Sauron", "Captain Hook"]
  "characters": ["Sherlock Holmes", "Hermione", "Gandalf", "Homer Simpson", "Yoda", "Mary Poppins", "Kermit",
    "Miss Marple", "Indiana Jones", "Snoopy", "Mr. Bean", "Pikachu"]
  "people in my life": ["my sister", "my best friend", "Grandad", "the lady next door",
    "my old maths teacher", "my boss", "our postman", "my ex", "the twins", "my mother-in-law", "my barber",
    "Uncle Pete"]
  "video games": ["Minecraft", "Mario Kart", "Tetris", "Zelda", "Fortnite", "The Sims", "Animal Crossing",
    "FIFA", "Elden Ring", "Roblox", "Pac-Man", "Stardew Valley"]
  "board games": ["Monopoly", "Scrabble", "chess", "Catan", "Cluedo", "Risk", "Uno", "backgammon", "mahjong",
    "Jenga", "dominoes", "Trivial Pursuit"]
  "playground games": ["tag", "hopscotch", "skipping", "marbles", "dodgeball", "four square", "conkers",
    "musical chairs", "capture the flag", "stuck in the mud", "leapfrog", "the floor is lava"]
  "toys": ["Lego", "Barbie", "a yo-yo", "Hot Wheels", "Play-Doh", "my teddy", "Tamagotchi", "slime",
    "Nerf guns", "a Rubik's Cube", "roller skates", "a cardboard box"]
  "sports": ["football", "tennis", "cricket", "basketball", "golf", "rugby", "snooker", "ice hockey",
    "Formula One", "badminton", "curling", "sumo"]
  "teams": ["Arsenal", "Real Madrid", "the Lakers", "Liverpool", "the All Blacks", "Boca Juniors",
    "the Yankees", "Celtic", "Mumbai Indians", "Green Bay Packers", "Bayern Munich", "Man United"]
  "exercise": ["swimming", "burpees", "yoga", "a long walk", "spin class", "squats", "Pilates", "press-ups",
    "rock climbing", "Zumba", "the plank", "running for the bus"]
  "hobbies": ["knitting", "gardening", "birdwatching", "baking", "fishing", "pottery", "jigsaws",
    "photography", "crosswords", "stamp collecting", "woodwork", "singing in a choir"]
  "dances": ["tango", "the Macarena", "waltz", "the robot", "bhangra", "tap", "line dancing", "the floss",
    "ballet", "samba", "the moonwalk", "dad dancing"]
  "cities": ["Tokyo", "Paris", "New York", "Lagos", "Istanbul", "Buenos Aires", "Mumbai", "Lisbon",
    "Cape Town", "Sydney", "Glasgow", "Mexico City"]
  "countries": ["Italy", "Japan", "Brazil", "New Zealand", "Kenya", "Iceland", "Vietnam", "Canada", "Morocco",
    "Peru", "South Korea", "the Netherlands"]
  "islands": ["Bali", "Sicily", "Jamaica", "Crete", "the Isle of Skye", "Maui", "Zanzibar", "Fiji",
    "Tenerife", "Tasmania", "Madagascar", "the Maldives"]
  "landmarks": ["the Eiffel Tower", "Machu Picchu", "the Taj Mahal", "Stonehenge", "the Grand Canyon",
    "Big Ben", "the pyramids", "Niagara Falls", "the Great Wall of China", "Petra", "Mount Fuji",
    "Times Square"]
  "US states": ["Texas", "California", "Vermont", "Alaska", "Ohio", "Florida", "New Mexico", "Hawaii",
    "Maine", "Louisiana", "North Dakota", "Oregon"]
  "fictional places": ["Hogwarts", "Narnia", "the Shire", "Wakanda", "Gotham", "Neverland", "Atlantis",
    "Springfield", "Mordor", "Bikini Bottom", "Oz", "the Death Star"]
  "places nearby": ["the library", "our local", "the big Tesco", "the park by the river", "the car wash",
    "the swimming baths", "the farmers' market", "that Thai place", "the bus station", "the dump",
    "the corner shop", "church"]
  "nap spots": ["the sofa", "a hammock", "on the train", "in the bath", "under a tree", "my own bed",
    "the back of the car", "at my desk", "on the beach", "in the cinema", "Grandpa's chair",
    "during a lecture"]
  "days out": ["the zoo", "a theme park", "the aquarium", "bowling", "mini golf", "a castle",
    "an escape room", "the seaside", "a garden centre", "paintball", "the science museum", "a boat trip"]
  "holidays": ["camping", "a cruise", "skiing", "a city break", "backpacking", "all inclusive", "a road trip",
    "staying at home", "safari", "a cabin in the woods", "visiting the in-laws", "a spa weekend"]
  "festivals": ["Christmas", "Diwali", "Eid", "Lunar New Year", "Thanksgiving", "Hanukkah", "Carnival",
    "Bonfire Night", "Holi", "Valentine's Day", "Day of the Dead", "my birthday"]
  "transport": ["bicycle", "night train", "ferry", "the Tube", "hot air balloon", "tuk-tuk", "motorbike",
    "walking", "helicopter", "tram", "e-scooter", "rail replacement bus"]
  "cars": ["Mini Cooper", "Ferrari", "Toyota Corolla", "a camper van", "Tesla", "Land Rover", "Fiat 500",
    "Mustang", "the Batmobile", "Volvo estate", "Porsche 911", "my first Fiesta"]
  "pets": ["a hamster", "goldfish", "cats", "a parrot", "guinea pigs", "a tortoise", "rabbits",
    "a corn snake", "ferrets", "stick insects", "a puppy", "chickens"]
  "dogs": ["Labrador", "pug", "border collie", "dachshund", "German shepherd", "greyhound", "Chihuahua",
    "corgi", "Shiba Inu", "poodle", "Great Dane", "any old mutt"]
  "wild animals": ["elephant", "red panda", "tiger", "sloth", "giraffe", "wolf", "kangaroo", "hippo",
    "capybara", "polar bear", "hedgehog", "hyena"]
  "sea creatures": ["octopus", "dolphins", "jellyfish", "blue whale", "seahorse", "great white shark",
    "sea otters", "crab", "manta ray", "starfish", "blobfish", "turtles"]
  "birds": ["robin", "penguin", "barn owl", "flamingo", "seagulls", "kingfisher", "pigeons", "hummingbird",
    "puffin", "emu", "magpie", "Canada geese"]
  "bugs": ["ladybirds", "bumblebees", "wasps", "mosquitoes", "butterflies", "spiders", "ants", "dragonflies",
    "cockroaches", "slugs", "fireflies", "daddy long legs"]
  "monsters": ["dragons", "unicorn", "mermaids", "Bigfoot", "the Loch Ness monster", "vampires", "phoenix",
    "zombies", "T. rex", "Godzilla", "werewolves", "the kraken"]
  "pet names": ["Biscuit", "Luna", "Rex", "Mr. Whiskers", "Pickle", "Bella", "Sir Barksalot", "Noodle",
    "Fluffy", "Gary", "Shadow", "Captain Fishface"]
  "flowers": ["sunflowers", "tulips", "roses", "lavender", "orchids", "daffodils", "peonies", "jasmine",
    "lilies", "bluebells", "marigolds", "forget-me-nots"]
  "trees": ["oak", "weeping willow", "cherry blossom", "silver birch", "palm trees", "maple", "baobab",
    "redwood", "pine", "eucalyptus", "olive tree", "monkey puzzle"]
  "weather": ["thunderstorms", "fresh snow", "drizzle", "a heatwave", "fog", "crisp autumn mornings", "hail",
    "monsoon rain", "a light breeze", "sleet", "blue sky", "humidity"]
  "colours": ["navy blue", "yellow", "forest green", "purple", "beige", "burnt orange", "turquoise",
    "hot pink", "black", "maroon", "lilac", "gold"]
  "space": ["Saturn", "the moon", "Mars", "black holes", "Pluto", "shooting stars", "the Milky Way",
    "Jupiter", "Halley's Comet", "Orion", "the northern lights", "a solar eclipse"]
  "chores": ["ironing", "washing up", "hoovering", "taking the bins out", "folding laundry",
    "mowing the lawn", "cleaning the oven", "dusting", "changing the duvet cover", "scrubbing the toilet",
    "unloading the dishwasher", "doing my taxes"]
  "good smells": ["fresh bread", "cut grass", "petrol", "old books", "rain on hot pavement", "coffee brewing",
    "clean sheets", "a bonfire", "sun cream", "frying onions", "a baby's head", "new car"]
  "bad smells": ["wet dog", "blue cheese", "gym socks", "bin juice", "burnt hair", "fish in the microwave",
    "cigarette smoke", "bleach", "rotten eggs", "the drains", "morning breath", "boiled cabbage"]
  "sounds": ["waves", "a cat purring", "rain on a tent", "church bells", "my alarm", "a cork popping",
    "the dentist's drill", "crunchy leaves", "kids laughing", "snoring", "a crackling fire",
    "the ice cream van"]
  "bad habits": ["biting my nails", "doomscrolling", "hitting snooze", "interrupting", "cracking knuckles",
    "leaving lights on", "swearing", "online shopping", "eating standing up", "putting things off",
    "picking at scabs", "never calling back"]
  "good habits": ["flossing", "making the bed", "drinking water", "going to bed early", "keeping a diary",
    "stretching", "meal prep", "saving a bit every month", "ringing my mum", "reading before bed",
    "taking the stairs", "saying thank you"]
  "pet peeves": ["loud chewing", "slow walkers", "people who don't indicate", "reply all",
    "wet towels on the bed", "queue jumpers", "spoilers", "being put on hold", "crumbs in the butter",
    "tangled headphones", "talking in the cinema", "double parking"]
  "small joys": ["when the bus is early", "the cold side of the pillow", "finding money in a coat",
    "when plans get cancelled", "all the lights turning green", "the first sip of tea", "taking my shoes off",
    "an empty inbox", "when a dog picks me", "peeling off screen film", "a seat by the window",
    "socks off the radiator"]
  "small disasters": ["when the toast lands face down", "stepping on Lego", "when the Wi-Fi drops",
    "a stone in my shoe", "locking myself out", "waving at the wrong person", "when there's no milk left",
    "a paper cut", "missing the last train", "phone on one percent", "when the bag splits",
    "forgetting someone's name"]
  "childhood memories": ["learning to ride a bike", "summers at Grandma's", "my first tooth falling out",
    "snow days", "building dens", "Saturday morning cartoons", "the school play",
    "getting lost in the supermarket", "our old treehouse", "sports day", "catching tadpoles",
    "falling asleep in the car"]
  "big moments": ["our wedding day", "passing my driving test", "graduation", "when Maya was born",
    "moving to London", "my first pay cheque", "the day we got the dog", "running a marathon",
    "quitting my job", "getting the keys", "meeting you", "that night in Berlin"]
  "family stories": ["the time Dad fell in the lake", "when the tent blew away", "that awful hotel in Spain",
    "the year the oven broke", "Nan on the jet ski", "when we missed the ferry", "the hamster escape",
    "Tom's speech", "the karaoke incident", "getting snowed in", "when the goat ate the map",
    "our first flat"]
  "children's favourites": ["chicken nuggets", "my bunny", "jumping in puddles", "bouncy castles",
    "staying up late", "sprinkles", "big diggers", "when Daddy does the voices", "stickers", "playtime",
    "rainbow unicorns", "going really fast"]
  "children's dislikes": ["bedtime", "the green bits", "washing my hair", "itchy jumpers",
    "when my brother takes my stuff", "tidying up", "crusts", "yucky medicine", "spelling tests",
    "sloppy kisses", "the dark", "boring shops"]
  "children's wishes": ["a pet dinosaur", "a million sweets", "being invisible", "a slide in my room",
    "no more school", "a real lightsaber", "a chocolate house", "talking to animals",
    "a robot that does homework", "a pony", "two birthdays", "a trampoline on the moon"]
  "school subjects": ["maths", "history", "PE", "art", "chemistry", "geography", "French", "drama",
    "English lit", "biology", "computer science", "lunch"]
  "jobs": ["astronaut", "vet", "teacher", "chef", "firefighter", "accountant", "lighthouse keeper", "pilot",
    "nurse", "traffic warden", "chocolate taster", "plumber"]
  "office life": ["free cake", "Monday meetings", "working from home", "the printer", "team building",
    "leaving early on Friday", "spreadsheets", "hot desking", "the Christmas party", "performance reviews",
    "a long lunch", "being on mute"]
  "excuses": ["the dog ate it", "traffic was terrible", "I overslept", "my phone died", "I've got a migraine",
    "it went to spam", "the babysitter cancelled", "I thought it was tomorrow", "leaves on the line",
    "I'm washing my hair", "family emergency", "I couldn't find my keys"]
  "parents' sayings": ["because I said so", "we'll see", "ask your mother", "money doesn't grow on trees",
    "were you born in a barn", "there's food at home", "take a jacket", "back in my day",
    "I'm not made of money", "who left this light on", "eat your greens", "I'm just resting my eyes"]
  "superpowers": ["flying", "invisibility", "teleporting", "mind reading", "time travel", "super strength",
    "breathing underwater", "never needing sleep", "shape shifting", "X-ray vision",
    "speaking every language", "always finding a parking space"]
  "fears": ["heights", "clowns", "public speaking", "deep water", "needles", "small spaces", "snakes",
    "phone calls", "turbulence", "moths", "going bald", "being buried alive"]
  "clothes": ["hoodies", "jeans", "pyjamas", "a sari", "dungarees", "a leather jacket", "woolly socks",
    "a three-piece suit", "Crocs", "flip-flops", "high heels", "my lucky scarf"]
  "hairstyles": ["mullet", "buzz cut", "braids", "a bob", "man bun", "afro", "perm", "mohawk", "bowl cut",
    "ponytail", "locs", "comb-over"]
  "gadgets": ["air fryer", "the kettle", "rice cooker", "my Kindle", "robot vacuum", "electric blanket",
    "a Walkman", "garlic press", "smartwatch", "cordless drill", "fax machine", "noise cancelling headphones"]
  "apps": ["WhatsApp", "Instagram", "TikTok", "Spotify", "Google Maps", "Duolingo", "YouTube", "LinkedIn",
    "Wikipedia", "Reddit", "Wordle", "the calculator"]
  "shops": ["IKEA", "Aldi", "Costco", "Primark", "Target", "charity shops", "Uniqlo", "the hardware store",
    "Lidl", "a good bookshop", "Trader Joe's", "duty free"]
  "gifts": ["socks", "cash", "a scented candle", "concert tickets", "something homemade", "gift cards",
    "perfume", "a photo album", "bath bombs", "a novelty mug", "jewellery", "a surprise trip"]
  "desert island kit": ["a knife", "matches", "a fishing rod", "sunscreen", "a satellite phone", "my pillow",
    "a guitar", "duct tape", "a mosquito net", "a very long book", "toilet paper", "a boat"]
  "words": ["serendipity", "moist", "kerfuffle", "bamboozle", "cosy", "discombobulated", "plinth",
    "flabbergasted", "wobble", "synergy", "petrichor", "shenanigans"]
  "languages": ["Spanish", "Mandarin", "Arabic", "Welsh", "Swahili", "Italian", "sign language", "Hindi",
    "Latin", "Portuguese", "Finnish", "Klingon"]
  "times": ["Friday night", "Sunday morning", "6 a.m.", "midnight", "lunchtime", "Tuesday", "golden hour",
    "half past three", "the first day of spring", "January", "payday", "the week after Christmas"]
  "numbers": ["seven", "13", "42", "three", "100", "a million", "pi", "zero", "21", "eleven", "99", "one"]
  "years": ["1999", "2012", "1966", "2020", "1985", "the sixties", "2007", "1776", "last year",
    "the year 2000", "1492", "nineteen eighty-nine"]
  "ages": ["being five", "sixteen", "18", "my twenties", "turning 30", "forty", "ten years old", "sixty-five",
    "the terrible twos", "twenty-five", "middle age", "right now"]
  "ways to relax": ["a hot bath", "lying on the floor", "a glass of wine on the porch",
    "watching rubbish telly", "a massage", "walking the dog", "doing absolutely nothing", "meditation",
    "staring out of the window", "a sauna", "pottering in the shed", "a drive with the music up"]
  "breads": ["sourdough", "baguette", "roti", "bagels", "focaccia", "cornbread", "pitta", "rye", "brioche",
    "crumpets", "sliced white", "challah"]
  "potatoes": ["mash", "roasties", "curly fries", "hash browns", "jacket potato", "dauphinoise",
    "potato salad", "wedges", "tater tots", "latkes", "patatas bravas", "plain boiled"]
  "fairground": ["the Ferris wheel", "dodgems", "ghost train", "candyfloss", "the log flume", "teacups",
    "hook a duck", "roller coasters", "hall of mirrors", "the carousel", "toffee apples", "the queue"]
  "inventions": ["the wheel", "penicillin", "the internet", "air conditioning", "the printing press",
    "Velcro", "flushing toilets", "glasses", "the washing machine", "sliced bread", "GPS", "bubble wrap"]
tricky_titles:
  like_talk: ["Let It Be", "Let It Go", "Don't Stop Me Now", "Don't Look Up", "Get Out", "Say Anything",
    "I Know What You Did Last Summer", "Are You Being Served?", "Who's Afraid of Virginia Woolf?",
    "What's Going On", "Help!", "Stop", "Wait for It", "Hold On", "Go Your Own Way", "Come On Eileen",
    "Shut Up and Dance", "Call Me Maybe", "Thank U, Next", "Sorry", "Hello", "Never Mind", "Whatever", "Nope",
    "Yes Man", "Yes Minister", "No Way Out", "That's Life", "That's All", "This Is Us", "This Is It",
    "Is This It", "It's Complicated", "It's a Wonderful Life", "It's My Life", "It's Not Unusual",
    "It Wasn't Me", "I Will Survive", "I Want It That Way", "I Don't Care", "I Can't Get No Satisfaction",
    "I'm Still Standing", "I'm Not the Only One", "I'm Sorry I Haven't a Clue", "I Feel Fine",
    "I Gotta Feeling", "I Got You Babe", "I Am Legend", "You're Welcome", "You've Got Mail",
    "You Can't Hurry Love", "You Belong with Me", "You Oughta Know", "You Really Got Me",
    "You Only Live Twice", "You're So Vain", "We Are the Champions", "We Will Rock You",
    "We Don't Talk About Bruno", "We Need to Talk About Kevin", "We Can Work It Out", "We've Only Just Begun",
    "We're the Millers", "We Bought a Zoo", "Who Are You", "Who Let the Dogs Out",
    "Who Wants to Be a Millionaire?", "Who Do You Think You Are?", "Whose Line Is It Anyway?", "Who's Next",
    "Who Framed Roger Rabbit", "What Do You Mean?", "What's Love Got to Do with It", "What a Wonderful World",
    "What Was I Made For?", "What We Do in the Shadows", "What's Up", "What If", "Where Is My Mind?",
    "Where's Wally?", "Where Is the Love?", "Where Are We Now?", "When Will I Be Loved", "Why Not",
    "How Deep Is Your Love", "How Will I Know", "How Soon Is Now?", "How to Train Your Dragon",
    "How I Met Your Mother", "Would I Lie to You?", "Have I Got News for You",
    "Do You Want to Build a Snowman?", "Do I Wanna Know?", "Do the Right Thing", "Do It Again",
    "Can You Feel the Love Tonight", "Can't Stop", "Can I Kick It?", "Could You Be Loved",
    "Should I Stay or Should I Go", "Are We There Yet?", "Are You Ready", "Ready or Not", "Ready to Go",
    "Start Me Up", "Begin Again", "Start Over", "One More Time", "Say It Again", "Say My Name",
    "Say It Ain't So", "Tell Me Why", "Tell Me More", "Talk to Me", "Listen to Your Heart",
    "Look Who's Talking", "Guess Who", "Don't Speak", "Don't Worry Be Happy", "Don't You Want Me",
    "Don't Start Now", "Don't Look Back in Anger", "Don't Stop Believin'", "Don't Ask Me Why",
    "Never Let Me Go", "Never Gonna Give You Up", "Never Have I Ever", "Let's Dance", "Let's Get It Started",
    "Let's Go Crazy", "Let's Stay Together", "Let Me Entertain You", "Get Back", "Get Lucky", "Get Ready",
    "Go On", "Carry On", "Keep Going", "Move On Up", "Take On Me", "Take It Easy", "Take Me Out",
    "Take a Chance on Me", "Give Me a Reason", "Give It Up", "Beat It", "Shake It Off", "Bring It On",
    "Turn It Up", "Pump It Up", "Slow Down", "Hurry Up Harry", "Wake Me Up", "Stand by Me", "Lean on Me",
    "Count on Me", "Count Me In", "Pick Me", "Catch Me If You Can", "Call Me by Your Name", "Play It Again",
    "Play That Funky Music", "Game Over", "Time Out", "Your Turn", "It's My Turn", "The Winner Takes It All",
    "You Win Again", "I'm a Loser", "Nobody Knows", "Everybody Hurts", "Everybody Loves Raymond",
    "Everything Is Awesome", "Nothing Else Matters", "Something's Gotta Give", "Anything Goes", "As It Was",
    "As Good as It Gets", "As You Like It", "All's Well That Ends Well", "All Right Now", "All Too Well",
    "All of Me", "That's the Way I Like It", "That Don't Impress Me Much", "That Thing You Do",
    "That's Not My Name", "That's Entertainment", "There She Goes", "There Will Be Blood",
    "Here Comes the Sun", "Here I Go Again", "Here We Go", "She Loves You", "She's All That",
    "He's Just Not That Into You", "They Live", "Just Dance", "Just a Minute", "Just Go with It",
    "Just Give Me a Reason", "Not Going Out", "Not Like Us", "No Worries", "No Hard Feelings",
    "No Time to Die", "Oh No", "Oh Yeah", "Okay Then", "So What", "So Far So Good", "Good as Hell",
    "Good for You", "Good Luck Charlie", "Well Done", "Thank You", "Thanks for Sharing", "Please Please Me",
    "Excuse Me Mr.", "Sorry to Bother You", "Sorry Not Sorry", "Pardon Me", "Maybe Tomorrow",
    "Definitely Maybe", "Enough Said", "Long Story Short", "Now You See Me", "Before I Forget", "Remember Me",
    "Forget You", "Try Again", "Wrong Turn", "Leave Me Alone", "Wish You Were Here", "See You Again",
    "Better Call Saul", "Curb Your Enthusiasm", "Come Dine with Me", "Mind Your Language", "Deal or No Deal",
    "The Price Is Right", "Is It Cake?", "Nailed It", "Say Yes to the Dress", "Guess How Much I Love You",
    "Are You My Mother?", "I Want My Hat Back", "Go Set a Watchman", "It Ends with Us", "Tell No One",
    "Knock Knock", "My Name Is Earl", "Make It Stop", "Skip to the End", "What Are the Rules",
    "I Think You Should Leave", "Nobody Wants This", "Back to You", "Same Again", "Hang On a Second",
    "I Changed My Mind"]
  with_and: ["fish and chips", "salt and vinegar", "mac and cheese", "bangers and mash",
    "peanut butter and jelly", "rice and peas", "rice and beans", "bacon and eggs", "cheese and onion",
    "bread and butter pudding", "strawberries and cream", "cookies and cream", "rum and raisin",
    "gin and tonic", "rum and Coke", "sweet and sour pork", "hot and sour soup", "surf and turf",
    "chicken and waffles", "biscuits and gravy", "shrimp and grits", "spaghetti and meatballs",
    "steak and kidney pie", "leek and potato soup", "ham and pineapple", "liver and onions",
    "bubble and squeak", "ackee and saltfish", "pie and mash", "chips and salsa", "milk and cookies",
    "tea and toast", "cheese and crackers", "rhubarb and custard", "lemon and sugar", "salt and pepper squid",
    "sour cream and chive", "carrot and coriander", "franks and beans", "lox and cream cheese",
    "Ben & Jerry's", "M&M's", "H&M", "B&Q", "Marks & Spencer", "Barnes & Noble", "Dolce & Gabbana",
    "Johnson & Johnson", "A&W", "AT&T", "Head & Shoulders", "Abercrombie & Fitch", "R&B", "rock and roll",
    "drum and bass", "country and western", "Simon and Garfunkel", "Hall & Oates", "Mumford & Sons",
    "Florence and the Machine", "Kool & the Gang", "Sonny and Cher", "Bob Marley and the Wailers",
    "Belle and Sebastian", "Chas & Dave", "Iron & Wine", "Of Monsters and Men", "Marina and the Diamonds",
    "Sly and the Family Stone", "Echo and the Bunnymen", "Tom and Jerry", "Wallace and Gromit",
    "Rick and Morty", "Bert and Ernie", "Batman and Robin", "Laurel and Hardy", "Ant and Dec",
    "Bonnie and Clyde", "Romeo and Juliet", "Antony and Cleopatra", "Hansel and Gretel",
    "Jack and the Beanstalk", "Beauty and the Beast", "Lady and the Tramp", "Lilo & Stitch",
    "Phineas and Ferb", "Pinky and the Brain", "Calvin and Hobbes", "Frog and Toad", "Charlie and Lola",
    "Thelma & Louise", "Dumb and Dumber", "Fast and Furious", "Pride and Prejudice", "Sense and Sensibility",
    "War and Peace", "Crime and Punishment", "Of Mice and Men", "The Old Man and the Sea",
    "Angels and Demons", "Green Eggs and Ham", "James and the Giant Peach",
    "Charlie and the Chocolate Factory", "Harry Potter and the Goblet of Fire",
    "Snow White and the Seven Dwarfs", "Goldilocks and the Three Bears", "The Fox and the Hound",
    "The Princess and the Frog", "The King and I", "Marley & Me", "Withnail and I",
    "Four Weddings and a Funeral", "Butch Cassidy and the Sundance Kid", "Sex and the City", "Law & Order",
    "Will & Grace", "Gavin & Stacey", "Parks and Recreation", "Only Fools and Horses", "Home and Away",
    "Grace and Frankie", "Mork & Mindy", "Starsky and Hutch", "Dungeons & Dragons", "Ratchet & Clank",
    "Command & Conquer", "snakes and ladders", "hide and seek", "noughts and crosses", "cops and robbers",
    "show and tell", "track and field", "arts and crafts", "Guys and Dolls", "Porgy and Bess",
    "Twist and Shout", "Fire and Rain", "Ebony and Ivory", "Bennie and the Jets", "Me and Bobby McGee",
    "Jack & Diane", "The Long and Winding Road", "Now and Then", "Trinidad and Tobago",
    "Bosnia and Herzegovina", "Antigua and Barbuda", "Turks and Caicos", "Brighton and Hove", "the V&A",
    "bed and breakfast", "thunder and lightning", "black and white films", "socks and sandals",
    "pins and needles", "needle and thread", "bow and arrow", "bucket and spade", "dustpan and brush",
    "pestle and mortar", "suit and tie", "my mum and dad", "dinner and a movie", "peace and quiet",
    "health and safety", "terms and conditions", "park and ride", "Punch and Judy", "Adam and Eve",
    "Jekyll and Hyde", "Mario and Luigi"]
  with_punctuation: ["Monsters, Inc.", "Mamma Mia!", "Airplane!", "Oklahoma!", "Oliver!", "Moulin Rouge!",
    "Jeopardy!", "Wham!", "Yahoo!", "Hey Ya!", "Hey Arnold!", "Yu-Gi-Oh!", "Haikyu!!", "Shazam!",
    "Mars Attacks!", "Viva Zapata!", "Hello, Dolly!", "Hail, Caesar!", "Good Morning, Vietnam",
    "Good Night, and Good Luck", "Goodbye, Mr. Chips", "Good Bye, Lenin!", "I, Robot", "I, Tonya",
    "I, Claudius", "I, Daniel Blake", "Love, Simon", "Girl, Interrupted", "Girl, Woman, Other",
    "Eat, Pray, Love", "Crazy, Stupid, Love", "Crouching Tiger, Hidden Dragon",
    "Planes, Trains and Automobiles", "Lock, Stock and Two Smoking Barrels", "The Good, the Bad and the Ugly",
    "The Lion, the Witch and the Wardrobe", "Tinker, Tailor, Soldier, Spy", "Sex, Lies, and Videotape",
    "Me, Myself & Irene", "Honey, I Shrunk the Kids", "Dude, Where's My Car?", "O Brother, Where Art Thou?",
    "Murder, She Wrote", "Yes, Prime Minister", "Paris, Texas", "Washington, D.C.", "Portland, Oregon",
    "Earth, Wind & Fire", "Crosby, Stills & Nash", "Peter, Paul and Mary", "Tyler, the Creator",
    "Panic! at the Disco", "Portugal. The Man", "Godspeed You! Black Emperor", "rock, paper, scissors",
    "duck, duck, goose", "Twinkle, Twinkle, Little Star", "Row, Row, Row Your Boat", "Baa, Baa, Black Sheep",
    "Head, Shoulders, Knees and Toes", "Signed, Sealed, Delivered", "No Woman, No Cry", "Hello, Goodbye",
    "Money, Money, Money", "Monday, Monday", "Sugar, Sugar", "Bye, Bye, Love", "Ob-La-Di, Ob-La-Da",
    "Gimme! Gimme! Gimme!", "Turn! Turn! Turn!", "Oops! I Did It Again", "Man! I Feel Like a Woman!",
    "Stop! In the Name of Love", "Hark! The Herald Angels Sing", "Good Luck, Babe!", "Oh, Pretty Woman",
    "Oh, the Places You'll Go!", "Horton Hears a Who!", "Go, Dog. Go!",
    "Brown Bear, Brown Bear, What Do You See?", "Are You There God? It's Me, Margaret",
    "Do Androids Dream of Electric Sheep?", "Who Moved My Cheese?", "Where'd You Go, Bernadette",
    "Thinking, Fast and Slow", "Guns, Germs, and Steel", "Salt, Fat, Acid, Heat", "Eats, Shoots & Leaves",
    "Cry, the Beloved Country", "Absalom, Absalom!", "Guards! Guards!", "Life on Mars?", "Is This Love?",
    "What's New, Pussycat?", "What's Up, Doc?", "Scooby-Doo, Where Are You!", "Guess Who?", "Sorry!",
    "Mission: Impossible", "Star Wars: A New Hope", "Star Trek: The Next Generation", "Avengers: Endgame",
    "Mad Max: Fury Road", "Thor: Ragnarok", "Dune: Part Two", "Spider-Man: No Way Home",
    "Captain America: Civil War", "Avatar: The Last Airbender", "Kill Bill: Volume 1",
    "Terminator 2: Judgment Day", "2001: A Space Odyssey", "Lara Croft: Tomb Raider",
    "Ace Ventura: Pet Detective", "CSI: Miami", "Magic: The Gathering", "Zelda: Breath of the Wild",
    "Call of Duty: Black Ops", "Animal Crossing: New Horizons", "Kung Fu: The Legend Continues", "Dr. No",
    "Dr. Strangelove", "Dr. Seuss", "Dr. Dre", "Mr. Robot", "Mr. Blue Sky", "Mr. & Mrs. Smith",
    "Mrs. Robinson", "Mrs. Dalloway", "Ms. Marvel", "Fantastic Mr. Fox", "St. Lucia", "St. Patrick's Day",
    "St. Elmo's Fire", "Mt. Everest", "E.T.", "R.E.M.", "L.A. Confidential", "Y.M.C.A.", "Born in the U.S.A.",
    "J.R.R. Tolkien", "Samuel L. Jackson", "Robert Downey Jr.", "Super Smash Bros.", "Kramer vs. Kramer",
    "Plants vs. Zombies", "Sgt. Pepper", "will.i.am", "Tick, Tick... Boom!",
    "I'm a Celebrity, Get Me Out of Here!", "Wait Wait... Don't Tell Me!", "Ready, Steady, Cook",
    "Chips Ahoy!", "I Can't Believe It's Not Butter!"]
  with_numbers: ["1984", "1917", "300", "Apollo 13", "Ocean's Eleven", "12 Angry Men", "Se7en", "Catch-22",
    "Fahrenheit 451", "Slaughterhouse-Five", "101 Dalmatians", "28 Days Later", "500 Days of Summer",
    "10 Things I Hate About You", "50 First Dates", "Toy Story 3", "Shrek 2", "Rocky IV", "Big Hero 6",
    "District 9", "Blade Runner 2049", "The Sixth Sense", "The Fifth Element", "Three Men and a Baby",
    "One Flew Over the Cuckoo's Nest", "Zero Dark Thirty", "Ready Player One", "Rogue One", "Air Force One",
    "3 Idiots", "9 to 5", "99 Red Balloons", "Summer of '69", "Mambo No. 5", "Seven Nation Army",
    "Three Little Birds", "Song 2", "Take Five", "One Love", "22", "Route 66", "Maroon 5", "Blink-182", "U2",
    "One Direction", "Jackson 5", "50 Cent", "UB40", "S Club 7", "Twenty One Pilots", "Brooklyn Nine-Nine",
    "30 Rock", "24", "Hawaii Five-O", "Babylon 5", "The Famous Five", "Around the World in 80 Days",
    "One Hundred Years of Solitude", "A Tale of Two Cities", "Connect Four", "7 Up", "7-Eleven",
    "Chanel No. 5", "WD-40", "PlayStation 2", "Nintendo 64", "five-a-side", "four cheese pizza", "Coke Zero",
    "the number 73 bus"]
  short: ["Up", "It", "Us", "Her", "Go", "Yes", "No", "One", "Big", "Elf", "Cars", "Soul", "Heat", "Lost",
    "You", "Them", "Help", "Home", "Stay", "Run", "Jump", "Sing", "Now", "Why", "Bad", "Happy", "Again",
    "Next", "Time", "Money", "Girls", "House", "Cheers", "Wait", "Old", "Room", "Once", "Taken", "Signs",
    "Red", "Blue", "Hair", "Six", "Life", "More", "Good", "Enough", "Something", "Maybe", "Right"]
lists:
  names:
    openers: ["Right.", "Okay, so we've got", "We are five persons.", "So there's", "It's", "We have",
      "We've got", "Okay.", "Um,", "Alright, it's", "Going clockwise,", "Clockwise from me,",
      "Starting with me,", "I'm", "My name is", "Hi, I'm", "Hello! We are", "Hiya, it's", "The players are",
      "Our names are", "The names are", "Today we have", "Tonight it's", "Playing tonight are",
      "There's four of us.", "There are three of us.", "Six of us tonight.", "Just the three of us,",
      "We're four,", "Right then, we have", "Well, there's me,", "So, me,", "That would be", "That'd be",
      "It's gonna be", "It'll be", "Let's see,", "Let me see, there's", "Let me think.", "Hang on, okay.",
      "Oh, it wants our names.", "Is it listening? Okay,", "Shall I do it?", "I'll do it.",
      "I'll say them all.", "Shh, I'm telling it.", "Which way is clockwise? Right,",
      "Going round the table,", "Round the circle it goes", "From my left,", "Starting on this side,",
      "First is", "First up,", "First there's", "First player is", "Player one is", "Number one is",
      "We'll start with", "Start with", "Put down", "Can you put down", "Please write", "Please add",
      "Sign up", "You've got", "You have here", "Here we have", "Here is", "Around the table we've got",
      "In order,", "In order, it's", "The order is", "Okay, here goes.", "Here we go.", "Yeah, so",
      "Yes, hello.", "Good evening.", "Hey there, we're", "Howdy, we got", "G'day, it's", "Aye, so there's",
      "Grand, so it's", "Righto.", "Alrighty,", "Okey dokey.", "Sure, it's", "Sure thing.", "Cool, so",
      "Uh, so like, there's", "Erm, we've got", "So basically it's", "Y'all ready? We got", "It's only us,",
      "The usual lot,", "Same as always,", "It's the whole family.", "Meet the team.", "Introducing",
      "Our contestants are", "We are playing with", "The persons who play are", "We are called", "Myself",
      "Kindly note the names.", "I tell you the names.", "So, the peoples are", "Me first! I'm",
      "I wanna say it!", "Ooh, ooh, it's", "The people playing is", "Sorry, I'll start again.",
      "Okay, one more time.", "Listen carefully.", "Howay then, there's", "Ey up, we've got",
      "Now then, it's", "Alright, pal, ye've got", "The night it's", "Shwmae, we've got",
      "Well now, you have", "How's it going, it's", "There's meself,", "Sure it's only", "Wagwan, it's",
      "So we got, like,", "Y'all got", "Okay, hon, you have", "Roll call.", "The lineup is",
      "On the couch we got", "Tonight's victims are", "The mob tonight is", "Kia ora, we've got",
      "Howzit, it's", "Namaste, we are", "This side we have", "Our good names are", "Note down,",
      "From our side,", "Oya, write", "Na we be", "We are by name", "Sasa, we have", "Okay lah, got",
      "Our side got", "Hello po, we are", "Bueno, we are", "Hola, here are", "Alors, there is",
      "Bonsoir, we have", "Allora, we are", "Also, with us play", "Hallo, here sit", "Nu, we have",
      "Today's members are", "Yalla, we have", "I present you", "The participants are",
      "In my family there's", "If you please, we are", "Squad is", "In the lobby we got", "Attending today,"]
    closers: [", and that's it.", ". That's it.", ". That's everyone.", ". That's all of us.",
      ", that's all.", ", that's the lot.", ". That's us.", ", and that's everybody.", ". Nobody else.",
      ", no one else.", ". Just us.", ", please", ", please.", ", thanks.", ". Thank you.",
      ", thank you very much.", ", cheers.", ", ta.", ". Done.", ". Finished.", ". The end.", ". Got that?",
      ". Did you get that?", ". Did it hear me?", ", okay?", ", yeah?", ", right?", ", I think.",
      ", I guess.", ", in that order.", ", going clockwise.", ", clockwise.", ". That's clockwise.",
      ". I think that's clockwise.", ", and back to me.", ", and then it's me again.", ". That's the circle.",
      ", all the way round.", ". That's the order.", ". That's how we're sitting.", ". We're all here.",
      ". We're all playing.", ", we're the players.", ". Those are the names.", ". That's the gang.",
      ". That's the team.", ", the usual suspects.", ", the whole family.", ". Full house.",
      ". That's your lot.", ", and that's all she wrote.", ", and we're good.", ", and we're ready.",
      ". Let's go.", ". Let's play!", ". Off we go.", ". Over to you.", ". Is all.", ". No more persons.",
      ", only.", ", that's all the people.", ", innit.", ", so it is.", ", eh.", ", y'all.",
      ". Did I miss anyone?", ". I hope I said that right.", ". The dog's not playing.",
      ". The baby's just watching.", ". Good luck spelling those.", ". That's aw of us.",
      ". That's the whole clan.", ", and that's your whack.", ", pet.", ", like.", ", mate.", ", yaar.",
      ", lah.", ", po.", ", sha.", ". This much only.", ". Na all be that.", ". Khalas.", ". Y ya.",
      ". Et voilà.", ". That's the squad.", ". Everybody else is out.", ". The rest are only watching.",
      ", if you'd be so kind.", ". Nobody more."]
    joints: [", then", ", um,", ". Next is", ", and on her left", ", and on his left", ",", ".", ", and",
      ", and then", ". Then", ". And then", ", uh,", ", er,", ", erm,", ", then it's", ", then there's",
      ", then we've got", ". Then we have", ", next", ", next to her is", ", next to him is",
      ". Next to me is", ", and beside him", ", and beside her,", ", followed by", ", after that",
      ". After her,", ". After him comes", ", then comes", ", plus", ", also", ". Also we have",
      ", we've got", ", there's", ". This is", ", and this is", ". That's", ", and over there is",
      ". On my left is", ", and to their left,", ", then, um,", ", who's next,", ". Let's see,", ", and, uh,",
      ". Next one is", ". Hi, I'm", ". And I'm", ", an' then there's", ", then our", ", then wee",
      ". Then you have", ", and then we got", ", then, erm,", ", and round from her,",
      ", and across the way,", ". Moving round,", ". One seat along,", ", along with", ", together with",
      ". After that is there", ". Then also got", ", followed closely by", ", y luego", ", dann",
      ". Beside that one,", ", and who else,", ", then, like,"]
    last_joints: [", and finally", ", and", ", and last", ", and lastly", ", and last but not least,",
      ". And finally,", ". Last one is", ", and then finally", ", and the last one is", ", and of course",
      ", oh, and", ", and me,", ", and myself,", ", and I'm", ". And last of all,", ", and on my right,",
      ", and at the end", ", and don't forget", ", and last person is", ", ending with"]
    asides: [", that's my sister", ", that's me", ", that's my brother", ", that's my wife",
      ", that's my husband", ", my partner", ", my daughter", ", my son", ", our neighbour", ", my flatmate",
      ", my roommate", ", he's my cousin", ", she's my best friend", ", they're new", ", she's new to this",
      ", he's never played", ", she's the host", ", it's his house", ", it's her birthday",
      ", the birthday boy", ", he's only seven", ", she's the youngest", ", the oldest", ", the tall one",
      ", the one with the beard", ", in the red jumper", ", over there", ", over by the window",
      ", on the sofa", ", sitting next to me", ", right here", ", opposite me", ", say hello",
      ", give us a wave", ", hiya", ", that's a nickname", ", that's what we call him",
      ", she likes to be called that", ", for short", ", spelled the usual way", ", it's hard to spell",
      ", if I'm saying that right", ", did I say that right", ", sorry, I always forget",
      ", who's just getting a drink", ", he'll be back in a sec", ", when she sits down", ", if he's playing",
      ", you're playing, aren't you", ", put your phone down", ", stop laughing", ", who always wins",
      ", the reigning champion", ", he cheats", ", bless her", ", obviously", ", of course", ", from work",
      ", she is my colleague", ", he is visiting us", ", that's our kid", ", that's me mam", ", the wean",
      ", the bairn", ", my other half", ", the missus", ", he's my cousin brother", ", she's my co-sister",
      ", my senior brother", ", our last born", ", my tita", ", mi amor", ", she's over from Canada",
      ", he's on the beanbag", ", with the glasses", ", in the high chair", ", same as the singer",
      ", like the flower", ", God love him", ", wake up, you"]
    repairs: [", no, sorry,", ", I mean", ", sorry, I mean", ", no wait,", ", wait, no,", ", no,",
      ", or rather", ", actually,", ", oops,", ", sorry,", ", no, it's", ", hang on, no,", ", scratch that,",
      ", I meant", ", no, call her", ", no, he prefers", ", actually, put", ", no, wrong way,",
      ". Sorry, is mistake,", ", no no no,"]
  items:
    openers: ["Right.", "Okay, so I've got", "I have", "I've got", "I got", "So I have", "Okay.", "Um,",
      "Alright, I have", "My cards are", "The cards are", "They are", "These are", "Here's what I've got.",
      "Here they are.", "Here goes.", "Here we go.", "Let's see.", "Let's see what we have.", "Let me see,",
      "Let's have a look.", "Let me get my glasses.", "Hang on, let me turn them round.", "Is it me? Okay,",
      "Oh, my turn.", "Me? Right,", "Shall I read them?", "I'll read them out.", "Reading them now.",
      "Okay, listen up.", "Everybody ready?", "Are you listening?", "Wait till you hear these.",
      "Oh, these are good.", "Oh dear.", "Oh my God, okay.", "Oh wow.", "Oh, this is hard.",
      "Well, this is interesting.", "What a selection.", "Interesting choices.",
      "This handwriting is terrible.", "I can barely read this.", "Bear with me.", "In no particular order,",
      "In my hand I have", "I'm holding", "I've been given", "She's given me", "He gave me", "They gave me",
      "She wrote", "He's written", "He put", "She's put down", "She's gone with", "He went for", "It says",
      "The first one says", "First one is", "First,", "First up,", "First off,", "First card,", "Number one,",
      "Starting with", "We start with", "To begin,", "We have", "We've got", "So we got", "There's",
      "So there is", "My six are", "I have six cards.", "All six, okay.", "The options are",
      "The choices are", "My list is", "The answers are", "Mine are", "Mine say", "For me it's",
      "What I have is", "What I've got here is", "On my cards,", "Yeah, so", "Uh, so like,", "Erm, I've got",
      "So basically,", "Righto, I've got", "Aye, I've got", "Right, so I have, let's see,", "Alrighty,",
      "Okey dokey.", "Y'all, I got", "Ladies and gentlemen,", "Drum roll, please.", "Tonight's menu is",
      "I am having", "I have here the following.", "On the papers is written", "I read now.",
      "So, my cards they are", "Please, I have", "I can read them myself!", "Ooh, I gots", "My ones are",
      "I'll go again.", "From the top,", "The rest are", "And I also have", "Carrying on,", "I've been dealt",
      "I've ended up with", "I've been landed with", "I've been lumbered with", "I'm stuck with",
      "I seem to have", "I appear to be holding", "Looks like I've got", "Apparently I have",
      "I'm looking at", "In front of me there's", "Sitting here I have", "This hand has", "My hand is",
      "My lot are", "My pile's got", "My slips say", "The papers say", "These ones read",
      "Top of the pile is", "Top to bottom,", "Left to right,", "Fanning them out, there's",
      "Turning them over, I see", "She's handed me", "He's passed me", "I've received", "What came to me is",
      "She's come up with", "He's scribbled", "He's saddled me with", "Her picks are", "His six go",
      "According to this,", "For the record, I hold", "Take these down.", "Jot this down,",
      "Get a load of these.", "Brace yourselves.", "Deep breath,", "Ah've goat", "Ah hiv", "Och, let's see,",
      "Right, hen, ah've got", "She's gied me", "Howay, I've gorra list here,", "Wey, I've got",
      "Ey up, I've getten", "Nah then,", "Here's what she's gi'n me,", "Alright, la, I've got",
      "I gorra read these,", "Ere, I got", "Right, bab, I've got", "What I've got by here is", "Duw, duw,",
      "Cor, I've got", "Man's got", "I'm after getting", "What have I at all,", "Ah sure look,",
      "Wait till I see,", "Here now, I have", "Himself gave me", "Okay, so I got me", "I done got",
      "Well, shoot, I got", "Lemme see here,", "Alright, check it,", "So, like, I literally have",
      "Here's the deal,", "What we're working with is", "Welp,", "Ope, my turn,", "Okay, bud, I've got",
      "Strewth, I've got", "I've copped", "I've scored", "Yeah, nah, I've got", "Chur, I've got",
      "Ja, so I've got", "Ag, shame, I have", "Eish,", "Achha, so", "Haan, so I am having",
      "With me there is", "In my chits it is written", "I have got the following items,", "Arre, listen,",
      "Matlab,", "Seri, I will read,", "Dekho,", "Wetin I get na", "Oya, hear am,", "Ehen, so I have",
      "Make I read am,", "Chale, I get", "Me, I have", "Sawa, I've got", "My one got", "Okay lah, I have",
      "Wah, this one got", "Aiyo, let me see,", "Ano, I have", "Bale, my cards po are", "Mi have",
      "Hear wah mi get,", "A ver, I have", "Pues, I got", "Este,", "Bueno, mine they say", "Então, I have",
      "Olha,", "Alors, I have", "Euh, me I have", "Bon, there is", "Allora,", "Dunque, I have",
      "Also, ähm, I have", "On my cards stands", "Nou, I have", "Nu, at me there is", "No więc,",
      "Yani, I have", "Yalla, I read,", "Şey,", "Eto,", "Nage, I have", "Look, look, I got",
      "My turn, my turn!", "If I can make it out, dear,", "I have before me", "My loadout is", "I pulled",
      "On my end I've got"]
    closers: [", and that's it.", ". That's six.", ", whatever that is.", ". That's it.", ". That's all.",
      ". That's the lot.", ". That's all six.", ", that makes six.", ". Is that six?",
      ". I think that's six.", ". Yep, six.", ". That's my hand.", ". Those are my cards.",
      ". Those are mine.", ", that's what I've got.", ". That's all I have.", ", and that's me.",
      ". That's me done.", ". I'm done.", ". Done.", ". Finished.", ". The end.", ". No more.",
      ". No more cards.", ". Is all.", ". It's finish.", ", I think.", ", I guess.", ", apparently.",
      ", of all things.", ", for some reason.", ", believe it or not.", ", if I'm reading that right.",
      ", or something.", ", or something like that.", ", whatever that means.", ", whoever that is.",
      ". Never heard of it.", ". Got that?", ". Did you get all that?", ", okay?", ", yeah?", ", right?",
      ", please.", ", thanks.", ". Thank you.", ". Over to you.", ". There you go.", ". There we are.",
      ". Voilà.", ". Ta-da!", ". Wow.", ". Yikes.", ". Oh dear.", ". Phew.", ". What a list.", ". Good list.",
      ". Interesting.", ". Bit of a mix.", ". Tough one.", ". No idea.", ". I've got no clue.",
      ". This is going to be hard.", ". I know which one's the zero.", ". Make of that what you will.",
      ". You're so weird.", ". I didn't write these.", ", in no particular order.", ", innit.",
      ". I read them all!", ". That's ma six.", ". That's yer lot.", ", pet.", ", like.", ", so it is.",
      ". That's the whole of them.", ", and that's all she wrote.", ", y'all.", ", mate.", ", hey.",
      ", yaar.", ". These only.", ". Bas.", ". Na dem be that.", ", lah.", ". Like that lor.", ", po.",
      ". Y ya está.", ". Basta.", ". Khalas.", ". More I have not.", ". And I'm out of cards.",
      ". God help me.", ". Next person."]
    joints: [", then", ", um,", ". Next is", ",", ".", ", and", ", and then", ". Then", ". And then", ", uh,",
      ", er,", ", erm,", ". Next,", ", next one,", ". The next one is", ". Next one says", ". Next card,",
      ". Next up,", ", then there's", ", then I've got", ". Then I have", ". Then we have", ", I've got",
      ". I have", ", we've got", ". I also have", ", also", ". Also,", ", plus", ", followed by",
      ", after that", ". After that is", ". Another one is", ". This one says", ", and this one's",
      ". There's also", ", let's see,", ". What else,", ". What's this,", ", hang on,", ", okay,",
      ", and, um,", ", then, like,", ". She also put", ". He's also written", ". Then comes", ". Ooh,",
      ", an' then", ", then ah've got", ". Then I'm after getting", ", then we got, uh,", ". Under that,",
      ". Behind that there's", ". Moving on,", ", along with", ", as well as", ", and on this one,",
      ". Flip it over,", ". One more is there,", ". After this one,", ", then got", ". Another one na",
      ", y luego", ", et puis", ", und dann", ", e poi", ", tapos", ", aur phir", ", yani,",
      ", what's it say,"]
    last_joints: [", and finally", ", and", ", and lastly", ", and last", ". And finally,",
      ", and last but not least,", ". Last one,", ". The last one is", ", and the last one says",
      ". And the final card is", ", and last of all", ", and to finish,", ", and then finally", ". One more,",
      ", oh, and", ", and number six,", ". And the sixth is", ", and, wait for it,", ", and of course",
      ". And for the end,"]
    asides: [", yuck", ", I think that says", ", ew", ", gross", ", yum", ", ooh", ", nice", ", lovely",
      ", classic", ", obviously", ", of course", ", naturally", ", no surprise there", ", I knew it",
      ", really", ", seriously", ", good one", ", good choice", ", great shout", ", fair enough",
      ", interesting", ", weird", ", bit random", ", oh dear", ", oh no", ", ha", ", that's funny",
      ", love that", ", I love that one", ", my favourite", ", not for me", ", can't stand it",
      ", I hate that", ", overrated", ", whatever that is", ", never heard of it", ", what even is that",
      ", no idea", ", I think", ", if I'm reading it right", ", is that what it says",
      ", I can hardly read it", ", terrible handwriting", ", spelled wrong", ", in capitals",
      ", underlined twice", ", with a smiley face", ", there's a little drawing", ", that's so you",
      ", typical", ", you would", ", that's got to be the zero", ", that's the one, surely",
      ", we'll talk about that later", ", don't laugh", ", stop giggling", ", I don't know this word",
      ", how do you say it", ", we have this in my country", ", that's yummy", ", och", ", boggin",
      ", minging", ", ooh, lush", ", grand", ", ah here", ", fair play", ", bless", ", oh my days",
      ", good grief", ", no kidding", ", crikey", ", eish", ", arre wah", ", chee", ", chai", ", na wa",
      ", aiyo", ", shiok", ", madre mía", ", oh là là", ", in green ink", ", it's a bit smudged",
      ", she's put a heart on it"]
    repairs: [", no, sorry,", ", I mean", ", sorry, I mean", ", no wait,", ", wait, no,", ", no,",
      ", or rather", ", actually it's", ", oops,", ", sorry,", ", no, it says", ", oh, it says",
      ", hang on, that says", ", scratch that,", ", I misread it,", ", I read that wrong,",
      ", no, that's not it,", ", my bad,", ". Excuse me, is", ", no no,"]
  theme:
    openers: ["Right.", "Nah, let's do", "Let's do", "Let's go with", "Let's have", "Let's try", "Let's say",
      "How about", "What about", "No, how about", "Hmm, what about", "Maybe", "Maybe something like",
      "Perhaps", "Um,", "Uh, let's see,", "Okay.", "Okay, so", "Alright,", "Well,", "Ooh,", "Ooh, I know!",
      "I know,", "I've got one.", "I've got a better one.", "I have an idea.", "Got it.",
      "Oh, I know what to give her.", "I know just the thing.", "This'll be good.",
      "He's going to hate this.", "You'll like this one.", "Let me think.", "Give me a second. Okay,",
      "Hmm, tricky.", "No.", "No thanks.", "Nope,", "Nah,", "Not that.", "Not that one. Do", "That's boring.",
      "That's too easy.", "Too hard. Let's do", "She doesn't know anything about that.",
      "We did that last time.", "Good idea, but I want", "Not bad, but I'd prefer", "I'd rather do",
      "I'd rather have", "I'd like", "I want", "I wanna do", "I want to ask about", "I'll go with",
      "I'll go for", "I'll take", "I'll pick", "I'll give him", "I'm giving her", "I'm going with",
      "I'm gonna say", "I'm thinking", "I was thinking", "I think", "I reckon", "I fancy", "I choose",
      "I pick", "I've got my own.", "I'll do my own,", "Can I do", "Can I have", "Can we do", "Could we have",
      "Could I pick my own?", "Is it okay if I say", "Am I allowed", "My theme is", "The theme is",
      "Your theme is", "Her theme is", "His topic is", "The category is", "For you,", "For him I want",
      "Give her", "Give them", "Make it", "Make him do", "Put", "Go with", "Do", "Change it to",
      "Instead, let's do", "Actually,", "Actually, make it", "On second thoughts,", "Go on then,", "Sod it,",
      "Aye, let's have", "Yeah, nah,", "Y'know what,", "You have to write about", "Tell me your",
      "I would like please", "My topic it is", "For my neighbour I choose", "We make", "I am suggesting",
      "Kindly give", "Me, me, I want", "No, silly, do", "Drum roll, please.", "Gie her", "Ah'll go wi'",
      "Och, make it", "Howay, give him", "Tha can have", "Giz", "Go 'ed, do", "I'll 'ave", "Tell you what,",
      "Here's one for you,", "Ah sure, give her", "Will we do", "Would you ever put down", "We'll chance",
      "Lemme get", "Imma go with", "Hit him with", "I'm fixin' to give her", "How's about", "What say we do",
      "Let's roll with", "Put me down for", "Chuck her", "Reckon I'll go", "Let's give him a crack at",
      "Ag, just make it", "Do one thing, give", "For her I am keeping", "Let it be", "Achha, take",
      "My topic will be", "Oya, give am", "Make we do", "Make she write", "Me, I want", "Can do",
      "I give him lah,", "Sige, let's do", "Gi har", "Bueno, I put", "A ver, maybe", "For him I have thought",
      "Alors, I propose", "Why not do", "Allora, we do", "I take then", "As theme I would like",
      "Davai, let it be", "Yalla, give him", "Eto, my theme is", "Please make her write about",
      "I wanna make Daddy do", "Might I suggest", "I should like to hear her", "Let's have him rank",
      "I'm dying to know her", "I'll set him", "I've settled on", "ok hear me out,", "I'd like to propose"]
    closers: [", please", ", please.", ", thanks.", ". Thank you.", ", cheers.", ", ta.", ", then.",
      ", instead.", ", maybe.", ", maybe?", ", perhaps.", ", I think.", ", I guess.", ", I suppose.",
      ", I reckon.", ", or something.", ", or whatever.", ", something like that.", ", that kind of thing.",
      ", that sort of stuff.", ", okay?", ", yeah?", ", right?", ", eh?", ", innit.", ", no?",
      ", if that's okay.", ", if that's allowed.", ", if you don't mind.", ", if possible.",
      ". Is that allowed?", ". Does that work?", ". Can we do that?", ". Is that too hard?", ". How's that?",
      ". What do you think?", ". Is it good?", ". Got that?", ". That's my theme.", ". That's the one.",
      ". That's it.", ". That'll do.", ". Final answer.", ". Lock it in.", ". Let's do that.",
      ". Go with that.", ". Yeah, that.", ". Done.", ". Good luck.", ". Good luck with that.", ". Have fun.",
      ". Enjoy.", ". Off you go.", ". Get writing.", ". Sorry, mate.", ". You're welcome.",
      ". She'll love that.", ". He knows loads about that.", ". That should be easy.", ". That'll be funny.",
      ". I really want to know.", ". I'm curious.", ". Be honest.", ". Keep it clean.", ", for her.",
      ", for him.", ", this time.", ", why not.", ", obviously.", ", pretty please!", ", pet.", ", hen.",
      ", pal.", ", like.", ", so.", ", mate.", ", y'all.", ", yaar.", ", na?", ", only.", ", abeg.", ", lah.",
      ", can?", ", po.", ", por favor.", ", bitte.", ", for the craic.", ". That'll learn him.",
      ". Let's see her manage that.", ". That's right up his street.", ". She never shuts up about it.",
      ". Write that down."]
    repairs: [", no, sorry,", ", I mean", ", no wait,", ", wait, no,", ", no,", ", or rather", ", actually,",
      ", actually, no,", ", no, make it", ", actually, make that", ", scratch that,", ", no, better,",
      ", or no, let's do", ", hmm, no,", ". No, too easy,", ". No, I changed my mind,", ", forget that,",
      ", on second thoughts,", ". Sorry, I want to say", ", no no no,"]

# Kinds of line that are filled afresh many times: a situation, a frame in the templates' slots, a meaning.
frames:
  - [card, "No {card}.", talk]
  - [card, "Not {card}.", talk]
  - [card, "Not the {card}.", talk]
  - [card, "{card} or {mistaken}.", talk]
  - [card, "{card} or {mistaken}?", talk]
  - [card, "{card} are {mistaken}.", talk]
  - [card, "{card}, {mistaken}, hmm.", talk]
  - [card, "I suppose it had better be {card}.", play]
  - [card, "Oh, {card}, I suppose.", play]
  - [card, "Oh, blow it, {card}.", play]
  - [card, "No, {card}.", swap_card]
  - [card, "The.", talk]
  - [rank, "No one.", talk]
  - [rank, "45.", talk]
  - [rank, "23.", talk]
  - [rank, "Forty {number}.", talk]
  - [rank, "Um, {rank}, {rank} and, er, {rank}.", ranks]
  - [rank, "So {rank}, then {rank}, and then {rank}.", ranks]
  - [rank, "{card} {rank}, and {card} was a {rank}, of course.", ranks]
  - [rank, "No! {rank}!", rank]
  - [rank, "Oh no, it's a {rank}!", rank]
  - [rank, "Actually {rank}.", correct_rank]
  - [after, "{card} is a {rank}.", talk]
  - [after, "That's it.", talk]
  - [names, "{player_dropped}, but everyone calls me {text}.", names]
  - [names, "{text}, and {player_dropped}, though she goes by {text}.", names]
  - [names, "I'm {player_dropped}, or {text} for short.", names]
  - [everyone, "And {player_dropped}, but just say {text}.", names]
  - [names, "{text} {text} and {text}.", names]
  - [names, "We're {text} {text} {text} and {text}.", names]
  - [everyone, "No, {text}.", names]
  - [everyone, "I said {text}.", rename]
  - [items, "No, I said {text}.", change_card]
  - [items, "Card one {text} card two {text}.", items]
  - [items, "{text}. {text}. {text}.", items]
  - [theme, "Change the theme to {text}.", other_theme]
