#include "gamekit/game_model.h"

#include "gamekit/ticker.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr int introVersion = 1;

} // namespace

GameModel::GameModel(QString id, const GameContext& context) : m_id(std::move(id)), m_context(context) {
    connect(&context.ticker, &Ticker::stepped, this, &GameModel::tick);
    connect(&context.ticker, &Ticker::woke, this, &GameModel::pause);
}

DocumentKey GameModel::saveKey(const QString& game) {
    return {Shelf::Saves, game};
}

DocumentKey GameModel::keyFor(Shelf shelf, const QString& topic) const {
    return {shelf, m_id + u'/' + topic};
}

DocumentKey GameModel::setUpKey() const {
    return keyFor(Shelf::Preferences, isAssigned() ? u"assigned-set-up"_s : u"set-up"_s);
}

DocumentKey GameModel::roundKey() const {
    return isAssigned() ? keyFor(Shelf::Saves, u"assigned/"_s + m_context.assigned.id) : saveKey(m_id);
}

// With the code, since the teacher may change an assignment's lesson while a round of it is saved.
QString GameModel::purpose() const {
    return isAssigned() ? m_context.assigned.id + u' ' + m_context.assigned.code : QString();
}

void GameModel::setAssignmentDone(bool done) {
    if (std::exchange(m_assignmentDone, done) != done)
        emit assignmentDoneChanged();
}

void GameModel::setSupports(const Supports& supports, const QList<Pupil>& classmates) {
    m_context.supports = supports;
    // Lanes and cards go by their places in this list, so it keeps its order.
    for (Pupil& known : m_context.classmates) {
        if (const auto now = std::ranges::find(classmates, known.id, &Pupil::id); now != classmates.end())
            known.supports = now->supports;
    }
    takeSupports();
}

void GameModel::setLivery(const Livery& livery) {
    m_context.livery = livery;
    emit liveryChanged();
}

void GameModel::open() {
    const DocumentKey key = roundKey();
    if (const Document saved = records().read(key);
        saved.exists() && saved.body["for"_L1].toString() == purpose()) {
        if (restore({saved.version, saved.body["game"_L1].toObject()})) {
            m_round = saved.body["round"_L1].toString();
            m_stage = Stage::Playing;
            m_paused = true;
        } else {
            // Kept where it can be looked at; its answers are in the record either way.
            records().put(keyFor(Shelf::Saves, u"unreadable"_s), saved);
            records().put(key, {});
        }
    }
    m_helping = !records().read(keyFor(Shelf::Progress, u"intro"_s)).exists();
    announce();
    if (isAssigned() && m_stage == Stage::SetUp)
        takeLesson(m_context.assigned.choices);
}

void GameModel::offerLesson(const LessonChoices& lesson) {
    if (isAssigned())
        return;
    if (m_stage != Stage::Playing) {
        if (!lesson.isEmpty())
            takeLesson(lesson);
        return;
    }
    const Meeting meeting = meet(lesson);
    m_waitingLesson = meeting == Meeting::CarriesOn ? LessonChoices() : lesson;
    if (meeting == Meeting::GivesWay)
        showSetUp();
}

void GameModel::pause() {
    if (!running())
        return;
    m_paused = true;
    save();
    announce();
}

void GameModel::resume() {
    if (!m_paused || m_helping)
        return;
    m_paused = false;
    m_waitingLesson.clear();
    noteActivity();
    announce();
}

void GameModel::showHelp() {
    m_helping = true;
    pause();
    announce();
}

void GameModel::closeHelp() {
    if (const DocumentKey intro = keyFor(Shelf::Progress, u"intro"_s); !records().read(intro).exists())
        records().put(intro, {introVersion, {}});
    m_helping = false;
    announce();
}

void GameModel::showSetUp() {
    if (m_stage == Stage::Playing)
        endRound(false);
    m_stage = Stage::SetUp;
    if (isAssigned()) {
        takeLesson(m_context.assigned.choices);
        // A round that began at once has been announced.
        if (m_stage == Stage::SetUp)
            announce();
        return;
    }
    const LessonChoices lesson = std::exchange(m_waitingLesson, {});
    announce();
    offerLesson(lesson);
}

bool GameModel::back() {
    if (m_helping)
        closeHelp();
    else if (running())
        pause();
    else if (m_stage == Stage::Results && !isAssigned())
        showSetUp();
    else
        return false;
    return true;
}

void GameModel::sound(const QString& name, double volume) const {
    play(m_id + u"/sounds/"_s + name, volume);
}

void GameModel::playStar(int star) const {
    play(u"common/sounds/star-%1"_s.arg(star));
}

void GameModel::beginRound(QJsonObject settings) {
    if (isAssigned())
        settings[rounds::assignment] = m_context.assigned.id;
    m_round = records().beginRound(m_id, settings);
    m_stage = Stage::Playing;
    m_paused = false;
    m_helping = false;
    noteActivity();
    save();
    announce();
}

void GameModel::finishRound() {
    endRound(true);
    m_stage = Stage::Results;
    announce();
}

void GameModel::endRound(bool finished) {
    roundEnded(finished);
    m_paused = false;
    records().put(roundKey(), {});
}

void GameModel::record(const Attempt& attempt) {
    records().record(m_round, attempt);
    // A question may follow the results, when there is no longer a round to go on with.
    if (m_stage != Stage::Results)
        save();
}

void GameModel::save() {
    m_sinceSave = 0;
    const Document game = snapshot();
    QJsonObject body{{u"round"_s, m_round}, {u"game"_s, game.body}};
    if (isAssigned())
        body["for"_L1] = purpose();
    records().put(roundKey(), {game.version, body});
}

void GameModel::play(const QString& sound, double volume) const {
    m_context.audio.play(sound, volume);
}

void GameModel::tick() {
    if (!running())
        return;
    m_sinceSave += stepMs;
    m_sinceActivity += stepMs;
    step();
    // With no clocks nothing is missed by waiting, and thinking or scanning may take minutes.
    if (m_sinceActivity > idleLimit() * (m_context.supports.noClocks ? 5 : 1))
        pause();
    else if (running() && m_sinceSave >= saveInterval)
        save();
}

void GameModel::keepTime() const {
    m_context.ticker.setRunning(running() && isTimed());
}

void GameModel::announce() {
    keepTime();
    emit screenChanged();
}

} // namespace numberyard
