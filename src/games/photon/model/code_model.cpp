#include "games/photon/model/code_model.h"

#include "base/typed_code.h"
#include "games/photon/rules/forge/maker.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/photon_words.h"
#include "games/photon/words/world_levels.h"

#include <QClipboard>
#include <QGuiApplication>

namespace numberyard::photon {

QString CodeModel::text() const {
    QString grouped = m_text;
    for (qsizetype at = (grouped.size() - 1) / 4 * 4; at > 0 && m_text.size() > 5; at -= 4)
        grouped.insert(at, u' ');
    return grouped;
}

void CodeModel::ask(bool toEdit) {
    m_open = true;
    m_toEdit = toEdit;
    show(m_text);
}

void CodeModel::type(const QString& text) {
    show((m_text + plainCode(text.left(longestCode))).left(longestCode));
}

void CodeModel::openCoded(const forge::Coded& coded) {
    const auto done = [this](const Outcome& outcome) { finish(outcome); };
    if (const auto* place = std::get_if<forge::InWorld>(&coded)) {
        finish({{}, {}, forge::worldLevel(*place)->puzzle});
    } else if (const Recipe* recipe = std::get_if<Recipe>(&coded)) {
        m_worker.runInSteps(converted(forge::making(*recipe),
                                      [](const forge::Puzzle& made) { return Outcome{{}, {}, made}; }),
                            done);
    } else if (const auto& layout = std::get<forge::Layout>(coded); m_toEdit) {
        finish({{}, {}, forge::Puzzle{layout.text()}});
    } else {
        const auto outcomeOf = [layout](const forge::Answer& answer) {
            return Outcome{{},
                           answer.board.empty() ? verdictText(answer) : QString(),
                           forge::Puzzle{layout.text(), answer.board, forge::codeOf(layout)}};
        };
        m_worker.runInSteps(converted(seekingFewest(layout), outcomeOf), done);
    }
    emit changed();
}

void CodeModel::submit() {
    if (const std::optional<forge::Coded> coded = forge::codedIn(m_text.toStdString())) {
        openCoded(*coded);
        return;
    }
    const auto decoded = decode(m_text.toStdString());
    if (const CodeFault* typo = std::get_if<CodeFault>(&decoded)) {
        show(m_text, typoText(*typo));
        return;
    }
    if (const InCampaign* numbered = std::get_if<InCampaign>(&decoded)) {
        const CampaignLevel* level = campaignLevel(numbered->number);
        finish(level ? Outcome{level->puzzle, {}} : Outcome{{}, typoText(CodeFault::FromALaterVersion)});
        return;
    }
    const auto done = [this](const Outcome& outcome) { finish(outcome); };
    if (const Recipe* recipe = std::get_if<Recipe>(&decoded)) {
        m_worker.run([wanted = *recipe] { return Outcome{generate(wanted), {}}; }, done);
    } else if (const auto& level = std::get<Level>(decoded); m_toEdit) {
        finish({{0, level.rows(), {}, {}}, {}});
    } else if (const std::optional<Flaw> flaw = level.missingPiece()) {
        finish({{}, flawText(*flaw)});
    } else {
        const auto outcomeOf = [level](const Solution& solution) {
            return Outcome{{0, level.rows(), solution.mirrors, codeOf(level)},
                           solution.mirrors.empty() ? verdictText(solution) : QString()};
        };
        m_worker.runInSteps(converted(solving(level), outcomeOf), done);
    }
    emit changed();
}

void CodeModel::close() {
    m_open = false;
    show(m_text, m_refusal);
}

void CodeModel::copy(const QString& code) {
    QGuiApplication::clipboard()->setText(code);
}

void CodeModel::show(const QString& text, const QString& refusal) {
    m_worker.cancel();
    m_text = text;
    m_refusal = refusal;
    emit changed();
}

void CodeModel::finish(const Outcome& outcome) {
    if (!outcome.refusal.isEmpty()) {
        show(m_text, outcome.refusal);
        return;
    }
    m_text.clear();
    close();
    if (outcome.withTray && m_toEdit)
        emit layoutEntered(outcome.withTray->text);
    else if (outcome.withTray)
        emit trayPuzzleEntered(*outcome.withTray);
    else if (m_toEdit)
        emit levelEntered(std::get<Level>(Level::fromRows(outcome.puzzle.rows)));
    else
        emit puzzleEntered(outcome.puzzle);
}

} // namespace numberyard::photon
