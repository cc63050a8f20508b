#include "demo/year/child_names.h"

#include <algorithm>

namespace numberyard::demo {
namespace {

std::vector<std::string> shuffledNames(std::string_view list, Random& random) {
    const std::vector<std::string_view> entries = entriesIn(list);
    std::vector<std::string> names(entries.begin(), entries.end());
    random.shuffle(names);
    return names;
}

constexpr std::string_view givenNames =
    "Aarav, Abeni, Ada, Alfie, Amara, Amir, Anya, Archie, Aisha, Ben, Bethan, Caleb, Carys, Chidi, Chloe, "
    "Daisy, Dara, Dev, Eli, Elsie, Emeka, Esme, Ewan, Farah, Felix, Finn, Freya, George, Grace, Hamza, Hana, "
    "Harvey, Idris, Imogen, Inés, Isla, Ivy, Jakub, Jonah, Kai, Kiran, Kofi, Layla, Leo, Lola, Luca, Maja, "
    "Mateo, Maya, Mei, Milo, Nadia, Niamh, Noah, Nur, Olive, Omar, Oscar, Poppy, Priya, Rafael, Reuben, "
    "Rosa, Rowan, Sami, Seren, Sofia, Tariq, Theo, Tomás, Uma, Wren, Yusuf, Zara, Zoë, Zofia";
constexpr std::string_view familyNames =
    "Abara, Ahmed, Ashdown, Bajwa, Banerjee, Barlow, Begum, Birtle, Boateng, Bramley, Carvalho, Chen, "
    "Clough, Costa, Dale, Demir, Doyle, Dunmore, Eze, Fairley, Farouk, Fenwick, Garside, Gill, Greaves, "
    "Haddad, Hale, Hirst, Horváth, Ibrahim, Inman, Jessop, Joshi, Kamara, Keane, Kowal, Lam, Larkin, "
    "Lindqvist, Maddox, Malik, Marsh, McAteer, Mensah, Moreno, Naidoo, Nguyen, Nowak, O'Dwyer, Okafor, "
    "Orchard, Pardoe, Patel, Petrov, Quill, Rahman, Redfern, Rossi, Sandhu, Selby, Sousa, Tanaka, Thorne, "
    "Tudor, Underhill, Varga, Wainwright, Warsame, Whitlock, Yilmaz";

Child longNamed(int script, Random& random) {
    const std::array<std::array<std::string_view, 2>, 3> lists{
        {{"Maximiliana-Josephine, Oluwadamilola Temitope, Christopher-Alexander",
          "Featherstonehaugh-Okonkwo, Fernández de la Torre y Quiñones, Wojciechowska-Balasubramanian"},
         {"عبد الرحمن محمد, فاطمة الزهراء, نور الهدى",
          "عبد العزيز الإسكندراني, آل عبد اللطيف الطرابلسي, أبو المكارم الشرقاوي"},
         {"思齐明远, 雨桐若曦, 子涵嘉懿", "欧阳司徒, 上官诸葛, 司马慕容"}}};
    Child child;
    child.given = random.anyOf(entriesIn(lists.at(script).front()));
    child.family = random.anyOf(entriesIn(lists.at(script).back()));
    return child;
}

} // namespace

std::vector<Child> namedChildren(int count, bool awkward, Random& random) {
    const std::vector<std::string> given = shuffledNames(givenNames, random);
    const std::vector<std::string> family = shuffledNames(familyNames, random);
    std::vector<Child> children;
    for (int script = 0; script < 3; ++script) {
        if (awkward || random.chance(0.25))
            children.push_back(longNamed(script, random));
    }
    const std::size_t plain = children.size();
    for (std::size_t place = 0; std::ssize(children) < std::max(count, 7); ++place)
        children.push_back({given[place % given.size()], family[place % family.size()]});
    if (awkward || random.chance(0.25))
        children[plain + 1].family = children[plain].family;
    if (awkward || random.chance(0.5))
        children[plain + 3].given = children[plain + 2].given;
    children.resize(count);
    return children;
}

} // namespace numberyard::demo
