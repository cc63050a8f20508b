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
    const DocumentKey key = saveKey(m_id);
    if (const Document saved = records().read(key); saved.exists()) {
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
}

void GameModel::offerLesson(const LessonChoices& lesson) {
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
    const LessonChoices lesson = std::exchange(m_waitingLesson, {});
    announce();
    offerLesson(lesson);
}

bool GameModel::back() {
    if (m_helping)
        closeHelp();
    else if (running())
        pause();
    else if (m_stage == Stage::Results)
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

void GameModel::beginRound(const QJsonObject& settings) {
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
    records().put(saveKey(m_id), {});
}

void GameModel::record(const Attempt& attempt) {
    records().record(m_round, attempt);
    save();
}

void GameModel::save() {
    m_sinceSave = 0;
    const Document game = snapshot();
    records().put(saveKey(m_id), {game.version, {{u"round"_s, m_round}, {u"game"_s, game.body}}});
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
