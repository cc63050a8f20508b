#include "games/photon/words/campaign.h"

#include "games/photon/rules/code.h"
#include "games/photon/words/level_reader.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

struct Words {
    std::string_view name;
    const char* title;
    const char* idea;
};

constexpr auto allWords = std::to_array<Words>({
    {"first-light", QT_TRANSLATE_NOOP("Level", "First Light"),
     QT_TRANSLATE_NOOP("Level", "Tap where the laser passes under the crystal. Up it goes!")},
    {"wishing-well", QT_TRANSLATE_NOOP("Level", "Wishing Well"),
     QT_TRANSLATE_NOOP("Level", "Tap a mirror again and it tilts the other way.")},
    {"periscope", QT_TRANSLATE_NOOP("Level", "Periscope"),
     QT_TRANSLATE_NOOP("Level", "One mirror to go up, and one more to peep over the top.")},
    {"anybody-home", QT_TRANSLATE_NOOP("Level", "Anybody Home?"),
     QT_TRANSLATE_NOOP("Level", "Blocks stop the light. Can you find the way in?")},
    {"big-smile", QT_TRANSLATE_NOOP("Level", "Big Smile"),
     QT_TRANSLATE_NOOP("Level", "Light goes right through crystals. Light up the whole smile!")},
    {"loop-the-loop", QT_TRANSLATE_NOOP("Level", "Loop the Loop"),
     QT_TRANSLATE_NOOP("Level", "Light can cross its own path. It never bumps!")},
    {"fountain", QT_TRANSLATE_NOOP("Level", "Fountain"),
     QT_TRANSLATE_NOOP("Level", "Two lasers! What goes up must come down.")},
    {"back-to-back", QT_TRANSLATE_NOOP("Level", "Back to Back"),
     QT_TRANSLATE_NOOP("Level", "A mirror shines on both sides. Can two lasers share one?")},
    {"big-hug", QT_TRANSLATE_NOOP("Level", "Big Hug"),
     QT_TRANSLATE_NOOP("Level", "Each laser takes the long way round to hug the other.")},
    {"whirlpool", QT_TRANSLATE_NOOP("Level", "Whirlpool"),
     QT_TRANSLATE_NOOP("Level", "Three lasers swirl about. Two of them can share a mirror.")},
    {"snail-shell", QT_TRANSLATE_NOOP("Level", "Snail Shell"),
     QT_TRANSLATE_NOOP("Level", "Bolted mirrors never move. Follow the light round and round!")},
    {"other-side", QT_TRANSLATE_NOOP("Level", "The Other Side"),
     QT_TRANSLATE_NOOP("Level", "Bolted mirrors shine on both sides too. Use a back as well!")},
    {"two-for-one", QT_TRANSLATE_NOOP("Level", "Two for One"),
     QT_TRANSLATE_NOOP("Level", "A splitter makes two beams from one. Give each a job!")},
    {"merry-go-round", QT_TRANSLATE_NOOP("Level", "Merry-go-round"),
     QT_TRANSLATE_NOOP("Level", "Send the light back to its splitter and it goes round for ever!")},
    {"snowflake", QT_TRANSLATE_NOOP("Level", "Snowflake"),
     QT_TRANSLATE_NOOP("Level", "Split the light, then split it again. Wake every tip!")},
    {"true-colours", QT_TRANSLATE_NOOP("Level", "True Colours"),
     QT_TRANSLATE_NOOP("Level", "Red wakes triangles, green wakes squares and blue wakes circles.")},
    {"good-neighbours", QT_TRANSLATE_NOOP("Level", "Good Neighbours"),
     QT_TRANSLATE_NOOP("Level", "Red and blue can share mirrors and still keep their colours.")},
    {"stained-glass", QT_TRANSLATE_NOOP("Level", "Stained Glass"),
     QT_TRANSLATE_NOOP("Level",
                       "A filter lets only its own colour through. Who will wake the green squares?")},
    {"rainbow", QT_TRANSLATE_NOOP("Level", "Rainbow"),
     QT_TRANSLATE_NOOP("Level", "One laser, three colours! Split the light before you paint it.")},
    {"photon-forge", QT_TRANSLATE_NOOP("Level", "The Photon Forge"),
     QT_TRANSLATE_NOOP("Level", "Make a green ring in the middle. Red and blue can bounce off it!")},
});

QString lookUp(std::string_view name, const char* Words::* part) {
    for (const Words& words : allWords) {
        if (words.name == name)
            return QCoreApplication::translate("Level", words.*part);
    }
    return {};
}

std::vector<CampaignLevel> load() {
    std::vector<CampaignLevel> levels;
    for (const QFileInfo& entry :
         QDir(u":/resources/photon/levels"_s).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const LevelFile read = readLevel(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        const int number = static_cast<int>(levels.size()) + 1;
        const Puzzle puzzle{number, read.level.rows(), read.solution, codeOf(InCampaign{number})};
        levels.push_back({entry.baseName().section(u'-', 1).toStdString(), puzzle});
    }
    return levels;
}

} // namespace

QString CampaignLevel::title() const {
    return lookUp(name, &Words::title);
}

QString CampaignLevel::idea() const {
    return lookUp(name, &Words::idea);
}

const std::vector<CampaignLevel>& campaign() {
    static const std::vector<CampaignLevel> levels = load();
    return levels;
}

const CampaignLevel* campaignLevel(int number) {
    return number >= 1 && number <= std::ssize(campaign()) ? &campaign().at(number - 1) : nullptr;
}

} // namespace numberyard::photon
