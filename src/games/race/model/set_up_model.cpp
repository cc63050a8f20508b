#include "games/race/model/set_up_model.h"

#include "gamekit/lesson_taking.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/words/race_words.h"
#include "records/subject_records.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

template <NamedEnum Enum>
void chooseFrom(const LessonChoices& lesson, const QString& key, Enum& setting) {
    setting = fromName<Enum>(chosenIn(lesson, key).toStdString()).value_or(setting);
}

} // namespace

SetUpModel::SetUpModel(SubjectRecords& records, const DocumentKey& key, const SchoolClass& schoolClass)
    : ChoiceModel(schoolClass) {
    choose(snapshot::load<Settings>(records.read(key).body).value_or(Settings{}));
    connect(this, &ChoiceModel::changed, this, [this, &records, key] {
        records.put(key, documentOf(settings()));
        emit optionsChanged();
    });
}

QString SetUpModel::nameOfStyle(const QString& style) {
    return styleName(fromName<Style>(style.toStdString()).value_or(Style::Endurance));
}

QString SetUpModel::style() const {
    return snapshot::textOf(settings().style);
}

void SetUpModel::setStyle(const QString& name) {
    chooseOne(u"style"_s, name);
}

QString SetUpModel::players() const {
    return snapshot::textOf(settings().players);
}

void SetUpModel::setPlayers(const QString& name) {
    chooseOne(u"players"_s, name);
}

QString SetUpModel::display() const {
    return snapshot::textOf(settings().display);
}

void SetUpModel::setDisplay(const QString& name) {
    chooseOne(u"display"_s, name);
}

void SetUpModel::setQuestionClock(bool on) {
    chooseOne(u"questionClock"_s, on);
}

void SetUpModel::setChatter(bool on) {
    chooseOne(u"chatter"_s, on);
}

Settings withLesson(Settings wanted, const LessonChoices& lesson) {
    std::vector<TopicId> topics;
    for (const TopicId topic : allStations()) {
        if (lesson.value(u"sets"_s).contains(snapshot::textOf(topic)))
            topics.push_back(topic);
    }
    chooseTopics(wanted, topics);

    std::vector<int> tables;
    for (int table = firstTable; table <= lastTable; ++table) {
        if (lesson.value(u"tables"_s).contains(QString::number(table)))
            tables.push_back(table);
    }
    if (!tables.empty())
        wanted.tables = tables;

    chooseFrom(lesson, u"style"_s, wanted.style);
    chooseFrom(lesson, u"pace"_s, wanted.pace);
    // A lesson is one pupil's work.
    if (!lesson.isEmpty())
        wanted.players = Players::Solo;
    return wanted;
}

} // namespace numberyard::race
