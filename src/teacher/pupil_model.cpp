#include "teacher/pupil_model.h"

#include "gamekit/pupil_cards.h"
#include "school/print/report.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "teacher/report_words.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

constexpr int roundsListed = 60;
constexpr int factsListed = 3;

} // namespace

PupilModel::PupilModel(const TeacherContext& context) : m_context(context) {
    connect(&context.classroom, &Classroom::changed, this, &PupilModel::follow);
    connect(&context.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        const auto isOurs = [this](const QString& id) { return m_pupil.ids.contains(id); };
        if (isOpen() && (subjects.isEmpty() || std::ranges::any_of(subjects, isOurs)))
            show(m_pupil.id);
    });
}

void PupilModel::show(const QString& id) {
    if (id == guestPupil) {
        read(theGuest().ids, [this](const History& history) {
            m_context.dialog.askOne(Words::tr("Which guest's round was a pupil's?"), Look::Rounds,
                                    cardsOfRounds(history.recentRounds(roundsListed)),
                                    [this](const QString& round) { askWhoPlayed(round, guestPupil); });
        });
        return;
    }
    const Pupil pupil = m_context.school().pupil(id);
    if (pupil.id.isEmpty() || pupil.classId != m_context.classId()) {
        ++m_readings;
        m_pupil = {};
        emit changed();
        return;
    }
    // The page opens with its figures, and never as that of a pupil who has not played.
    read(pupil.ids, [this, pupil, own = m_context.records().of(pupil.ids)](const History& history) {
        m_pupil = pupil;
        m_own = own;
        m_learner = {history.answers, history.mastery};
        m_rounds = history.recentRounds(roundsListed);
        follow();
    });
}

void PupilModel::read(const QStringList& ids, const std::function<void(const History&)>& then) {
    m_context.records().histories({ids}, this, [this, then, reading = ++m_readings](const auto& histories) {
        if (reading == m_readings)
            histories ? then(histories->first()) : m_context.tellUnread(m_context.classroom.current().name);
    });
}

void PupilModel::follow() {
    if (!isOpen())
        return;
    const Pupil pupil = m_context.school().pupil(m_pupil.id);
    if (pupil.ids != m_pupil.ids || pupil.classId != m_context.classId()) {
        show(m_pupil.id);
        return;
    }
    m_pupil = pupil;
    emit changed();
}

QString PupilModel::picture() const {
    return isOpen() ? pictureOf(m_pupil) : QString();
}

QList<Card> PupilModel::supports() const {
    const Supports& has = m_pupil.supports;
    return {
        {u"noClocks"_s, Words::tr("No clocks"), u"turtle"_s, has.noClocks,
         Words::tr("Rivals move only when this pupil answers")},
        {u"calm"_s, Words::tr("Calm mode"), u"calm"_s, has.calm, Words::tr("No shakes, flashes or cracks")},
        {u"largeText"_s, Words::tr("Large text"), u"text-size"_s, has.largeText,
         Words::tr("Words are a fifth larger")},
        {u"highContrast"_s, Words::tr("High contrast"), u"contrast"_s, has.highContrast,
         Words::tr("Black type and outlines")},
        {u"readAloud"_s, Words::tr("Read aloud"), u"speak"_s, has.readAloud,
         Words::tr("Questions and hints are spoken")},
        {u"oneSwitch"_s, Words::tr("One switch"), u"switch"_s, has.oneSwitch,
         Words::tr("A ring moves over the keys, and a press chooses")},
        {u"leftHanded"_s, Words::tr("Left-handed"), u"left-hand"_s, has.leftHanded,
         Words::tr("Keys move to the left side")}};
}

QList<Card> PupilModel::cardsOfRounds(const QList<RoundSummary>& rounds) const {
    QList<Card> cards;
    for (const RoundSummary& round : rounds) {
        const GameDescriptor* game = gameCalled(round.game, m_context.games);
        const QString when =
            QLocale().toString(QDateTime::fromSecsSinceEpoch(round.began / oneSecond), QLocale::ShortFormat);
        cards << Card{round.id,
                      game ? game->name() : round.game,
                      game ? game->picture : QString(),
                      false,
                      Words::tr("%1 of %2 right, %3").arg(round.right).arg(round.answers).arg(when),
                      1.0 * round.right / std::max(1, round.answers)};
    }
    return cards;
}

QList<Card> PupilModel::trend() const {
    QList<Card> cards;
    for (const Stretch& stretch : trendOf(m_learner.history)) {
        const qreal share = 1.0 * stretch.right / stretch.answers;
        cards << Card{{},
                      Words::tr("%1%").arg(qRound(100 * share)),
                      {},
                      false,
                      QLocale().toString(QDate(1970, 1, 1).addDays(stretch.lastDay), Words::tr("d MMM")),
                      share};
    }
    return cards;
}

QList<Card> PupilModel::topics() const {
    QList<Card> cards;
    for (const GameDescriptor& game : m_context.games)
        cards += m_own && m_own->isReady() ? game.notes(*m_own) : QList<Card>();
    for (const GameDescriptor& game : m_context.games) {
        for (const TopicId topic : game.topics) {
            if (m_learner.mastery.of(topic).tries > 0)
                cards << Card{snapshot::textOf(topic),
                              topicName(topic),
                              game.picture,
                              m_learner.mastery.hasMastered(topic),
                              progressText(m_learner.mastery, topic) +
                                  (codesText(topic).isEmpty() ? QString() : u" · "_s + codesText(topic)),
                              progressOf(m_learner.mastery, topic)};
        }
    }
    return cards;
}

QString PupilModel::weakFacts() const {
    QStringList lines;
    for (const Reteaching& weak : toReteach({&m_learner, 1}, allItems(), factsListed))
        lines << itemName(weak.fact);
    return lines.join(u'\n');
}

QString PupilModel::slips() const {
    return slipsText(commonestSlips({&m_learner, 1}, allItems(), factsListed));
}

void PupilModel::rename() {
    m_context.askName(m_pupil, [this](const QString& given, const QString& family) {
        m_context.school().rename(m_pupil.id, given, family);
    });
}

void PupilModel::choosePicture() {
    const QList<Pupil> classmates = m_context.pupils();
    QList<Card> cards;
    for (const QString& picture : pupilPictures()) {
        const auto owner = std::ranges::find(classmates, picture, &Pupil::picture);
        cards << Card{picture, owner == classmates.end() ? Words::tr("Free") : owner->shortName,
                      pictureOf({.id = {}, .picture = picture}), picture == m_pupil.picture};
    }
    m_context.dialog.askOne(Words::tr("Picture"), Look::Faces, cards, [this](const QString& picture) {
        m_context.school().setPicture(m_pupil.id, picture);
    });
}

void PupilModel::move() {
    QList<Card> cards = numberyard::cardsOf(m_context.school().classes(), m_pupil.classId);
    cards.removeIf([](const Card& card) { return card.key.isEmpty(); });
    m_context.dialog.askOne(Words::tr("Move to which class?"), Look::Names, cards,
                            [this](const QString& id) { m_context.school().move(m_pupil.id, id); });
}

void PupilModel::erase() {
    m_context.askToErase(m_pupil);
}

void PupilModel::setSupport(const QString& support, bool on) {
    m_context.school().setSupport(m_pupil.id, support, on);
}

void PupilModel::askWhoPlayed(const QString& round, const QString& from) {
    QList<Card> cards = numberyard::cardsOf(m_context.pupils(), m_pupil.id);
    cards << guestCard();
    m_context.dialog.askOne(
        Words::tr("Who really played it?"), Look::Faces, cards,
        [this, round, from](const QString& pupil) { m_context.school().reassign(round, from, pupil); });
}

void PupilModel::saveParentPage() {
    m_context.save(Words::tr("Page for a parent"), name(), u"pdf"_s, {m_pupil},
                   [size = m_context.paperSize()](const ClassRecords& records) {
                       return paper::parentPages(records, size);
                   });
}

} // namespace numberyard::teacher
