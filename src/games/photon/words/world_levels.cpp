#include "games/photon/words/world_levels.h"

#include "core/names.h"
#include "games/photon/rules/forge/forge_code.h"

#include <QCoreApplication>
#include <QFile>

using namespace Qt::StringLiterals;

namespace numberyard::photon::forge {
namespace {

constexpr auto tips = std::to_array<std::pair<std::string_view, const char*>>({
    {"lens",
     QT_TRANSLATE_NOOP("Level", "A lens multiplies the light. Make the number that the crystal wants.")},
    {"factors", QT_TRANSLATE_NOOP("Level", "Each lens multiplies again. Which factors make the number?")},
    {"shared-factor",
     QT_TRANSLATE_NOOP(
         "Level", "Light goes through crystals. What must each number be multiplied by to make the next?")},
    {"half",
     QT_TRANSLATE_NOOP("Level", "A splitter shares the light equally. Half goes on, and half turns.")},
    {"third", QT_TRANSLATE_NOOP("Level", "A prism, marked ÷3, shares the light into three equal parts.")},
    {"share-again", QT_TRANSLATE_NOOP("Level", "Share the light, and then share it again.")},
    {"plot", QT_TRANSLATE_NOOP("Level", "Say where the mirror goes: first across, then up.")},
    {"negative", QT_TRANSLATE_NOOP("Level", "Left of zero and below zero, the numbers are negative.")},
    {"dimmer", QT_TRANSLATE_NOOP("Level", "A dimmer takes its number away from the light.")},
    {"difference", QT_TRANSLATE_NOOP("Level", "How much too strong is the light? Take just that much away.")},
    {"combiner",
     QT_TRANSLATE_NOOP("Level", "A combiner adds all the light that comes in. Tap it to turn it.")},
    {"addends", QT_TRANSLATE_NOOP("Level", "Which beams add up to the number?")},
    {"nest",
     QT_TRANSLATE_NOOP("Level", "Where will the light go? Put the crystal in that nest, and then fire.")},
    {"strength", QT_TRANSLATE_NOOP(
                     "Level", "How strong will the light be? Put that crystal in the nest, and then fire.")},
    {"blind", QT_TRANSLATE_NOOP("Level", "The laser is off. Follow the light in your head, and then fire.")},
    {"mix", QT_TRANSLATE_NOOP(
                "Level", "Red and green make yellow. Green and blue make cyan. Blue and red make magenta.")},
    {"filter", QT_TRANSLATE_NOOP("Level", "A filter lets only its own colour through.")},
    {"white", QT_TRANSLATE_NOOP("Level", "Red, green and blue together make white.")},
    {"fold", QT_TRANSLATE_NOOP("Level", "Give every mirror its twin across the dotted line, and then fire.")},
    {"half-turn",
     QT_TRANSLATE_NOOP("Level",
                       "The pattern must look the same after a half turn. Finish it, and then fire.")},
    {"shy", QT_TRANSLATE_NOOP("Level", "Wake the crystals, but keep the light off the sleeping bats.")},
    {"turn",
     QT_TRANSLATE_NOOP("Level", "A turner turns the light through its angle. Tap it to turn the other way.")},
    {"add-turns", QT_TRANSLATE_NOOP("Level", "Turns add up. Two of 45° make a right angle.")},
    {"fraction", QT_TRANSLATE_NOOP("Level", "Half of 1 is a half. Half of that is a quarter.")},
    {"fraction-times", QT_TRANSLATE_NOOP("Level", "Share the light, and then multiply a share.")},
    {"fraction-share", QT_TRANSLATE_NOOP("Level", "A fraction is a share. 2 shared by 3 is two thirds.")},
    {"fraction-sum", QT_TRANSLATE_NOOP("Level", "Add pieces of light to make the fraction.")},
    {"order", QT_TRANSLATE_NOOP("Level", "The order matters. Which must come first?")},
    {"brackets",
     QT_TRANSLATE_NOOP("Level", "A lens multiplies all that came before it, as if it were in brackets.")},
});

// Its tip comes first, and its answer last.
WorldLevel levelFrom(const QByteArray& text, InWorld place) {
    QByteArrayList lines = text.trimmed().split('\n');
    const QByteArray tip = lines.takeFirst().split(' ').constLast();
    const QByteArray answer =
        lines.isEmpty() ? QByteArray() : lines.takeLast().mid(qsizetype{sizeof "answer"});
    const Layout layout = Layout::fromText(lines.join('\n').toStdString()).value_or(Layout{});
    return {place,
            {layout.text(), layout.boardIn(answer.toStdString()).value_or(Board()), codeOf(place)},
            tip.toStdString()};
}

std::vector<WorldLevel> readWorld(World world) {
    QFile file(
        u":/resources/photon/levels/worlds/%1.txt"_s.arg(QString::fromStdString(std::string(nameOf(world)))));
    QByteArray all = file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
    const QByteArrayList texts = all.replace("\n\n", "\f").split('\f');
    std::vector<WorldLevel> levels;
    for (const QByteArray& text : texts)
        levels.push_back(levelFrom(text, {world, static_cast<int>(levels.size()) + 1}));
    return levels;
}

} // namespace

QString WorldLevel::tip() const {
    const auto* found =
        std::ranges::find_if(tips, [this](const auto& each) { return each.first == tipName; });
    return found == tips.end() ? QString() : QCoreApplication::translate("Level", found->second);
}

const std::vector<WorldLevel>& levelsOf(World world) {
    static const std::vector<std::vector<WorldLevel>> all = [] {
        std::vector<std::vector<WorldLevel>> worlds;
        std::ranges::transform(allWorlds(), std::back_inserter(worlds), readWorld);
        return worlds;
    }();
    return all.at(static_cast<std::size_t>(world));
}

const WorldLevel* worldLevel(InWorld place) {
    const std::vector<WorldLevel>& levels = levelsOf(place.world);
    return place.number >= 1 && place.number <= std::ssize(levels) ? &levels.at(place.number - 1) : nullptr;
}

} // namespace numberyard::photon::forge
