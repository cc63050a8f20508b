#include "games/squad/window/squad_player.h"

namespace numberyard::test {

using namespace squad;

void SquadPlayer::openMenu() {
    m_app.press("game-squad");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
}

void SquadPlayer::start(const QString& rules, const QString& rival) {
    for (const QString& key : {"rules-" + rules, "rival-" + rival, QString("start")})
        m_app.press(key);
    while (m_app.shows("ready"))
        m_app.press("ready");
}

QPointF SquadPlayer::centreOf(int square) const {
    const QQuickItem* board = m_app.item("board");
    const qreal rim = board->property("rim").toReal();
    const QPointF middle(progress().board.columnOf(square) + 0.5, progress().board.rowOf(square) + 0.5);
    return board->mapToScene(QPointF(rim, rim) + (middle * board->property("cell").toReal()));
}

void SquadPlayer::tap(int square) {
    if (m_app.input() == Input::Touch) {
        m_app.tapAt(centreOf(square));
    } else if (m_app.input() == Input::Mouse) {
        m_app.hands().pressMouse(centreOf(square));
        m_app.hands().releaseMouse(centreOf(square));
    } else {
        for (int tabs = 0; tabs < 20 && !m_app.item("cells")->hasActiveFocus(); ++tabs)
            m_app.hands().key(Qt::Key_Tab);
        const Board& board = progress().board;
        const int from = m_app.item("cursor")->property("square").toInt();
        for (int across = board.columnOf(square) - board.columnOf(from); across != 0;
             across -= across > 0 ? 1 : -1)
            m_app.hands().key(across > 0 ? Qt::Key_Right : Qt::Key_Left);
        for (int down = board.rowOf(square) - board.rowOf(from); down != 0; down -= down > 0 ? 1 : -1)
            m_app.hands().key(down > 0 ? Qt::Key_Down : Qt::Key_Up);
        m_app.hands().key(Qt::Key_Space, " ");
    }
}

Action SquadPlayer::advice(Level level) {
    return choose(level,
                  model().match().observationsOf(progress().awaited[Side::Red] ? Side::Red : Side::Blue),
                  m_random.fork());
}

void SquadPlayer::perform(const Action& action) {
    const std::size_t before = model().match().record().actions.size();
    if (action.kind == Action::Kind::Pick) {
        m_app.hit(snapshot::textOf(action.side) + '-' + snapshot::textOf(action.weapon));
    } else {
        if (model().board()->selected() != action.from)
            tap(action.from);
        tap(action.to);
        answerCoach();
    }
    if (model().match().record().actions.size() == before)
        throw std::runtime_error("an action was not taken");
}

void SquadPlayer::answerCoach() {
    if (!model().asking()->isOpen())
        return;
    m_app.advance(600);
    m_app.press(QString("option-%1").arg(model().asking()->asked().right));
    m_app.hit("attack");
}

void SquadPlayer::throwOnce(Weapon weapon) {
    m_app.hit("red-" + snapshot::textOf(weapon));
    m_app.advance(LadderModel::duelTime + 100);
    if (model().ladder()->isMarking())
        m_app.press("mark-" + m_app.item("front-blue")->property("pose").toString());
}

void SquadPlayer::finishBout() {
    while (model().stage() == GameModel::Stage::Playing) {
        PerWeapon<int> marks;
        for (std::size_t place = 0; const QQuickItem* count : m_app.shows("rowInHand")
                                                                  ? findAll(m_app.item("rowInHand"), "count")
                                                                  : QList<QQuickItem*>())
            marks.values.at(place++) = count->property("text").toInt();
        throwOnce(model().ladder()->bout().warmUpLeft() > 0 ? weapons.at(m_random.between(0, 2))
                                                            : bestAgainst(marks));
    }
    m_app.advance(3500);
}

void SquadPlayer::followGuide() {
    if (m_app.shows("ready"))
        m_app.press("ready");
    else if (m_app.shows("red-paper"))
        m_app.hit("red-paper");
    else
        m_app.tapAt(m_app.item("pointer")->parentItem()->mapToScene(
            m_app.item("pointer")->property("tip").toPointF()));
    awaitTurn();
}

void SquadPlayer::awaitTurn() {
    const PlayModel& play = *model().playModel();
    for (int waits = 0; play.isThinking() || play.scene() != squad::PlayModel::Scene::None; ++waits) {
        if (waits > 10)
            throw std::runtime_error("the turn never came");
        m_app.advance(1000);
    }
    // A screen that has just changed drops a second tap in the same place.
    m_app.advance(progress().phase == Phase::Tie || m_app.input() != Input::Keyboard ? 500 : 20);
}

Action SquadPlayer::reachAttack(Level level) {
    for (;;) {
        const Action action = advice(level);
        if (action.kind == Action::Kind::Move && model().board()->view().at(action.to))
            return action;
        perform(action);
        awaitTurn();
    }
}

void SquadPlayer::finish(Level level) {
    for (awaitTurn(); progress().phase != Phase::Over; awaitTurn())
        perform(advice(level));
}

SquadModel& SquadPlayer::model() const {
    return *static_cast<SquadModel*>(m_app.application().shell().game());
}

QStringList takeSounds(AppFixture& app) {
    QStringList heard;
    for (qsizetype index = 0; index < app.audio().sounds.size(); ++index) {
        if (app.audio().sounds[index].startsWith("squad/"))
            heard << app.audio().sounds[index].section('/', -1) + ' ' +
                         QString::number(app.audio().volumes[index]);
    }
    app.audio().sounds.clear();
    app.audio().volumes.clear();
    return heard;
}

int hiddenFighters(const AppFixture& app) {
    return static_cast<int>(
        std::ranges::count_if(findAll(app.item("board"), "fighter"), [](const QQuickItem* fighter) {
            return fighter->property("pose") == "hidden";
        }));
}

} // namespace numberyard::test
