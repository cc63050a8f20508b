#include "school/undo_stack.h"

#include "school/school.h"

#include <ranges>

namespace numberyard {
namespace {

constexpr std::size_t mostSteps = 100;
// Parting, joining and placing can each upset the others once.
constexpr int mostRearrangings = 6;
// A reassignment reaches the facts only by way of the disk, and never if its round had no events.
constexpr int mostLooksForARound = 20;

} // namespace

void UndoStack::gather(const QString& name, Naming naming, const std::function<void()>& changes) {
    if (m_gathering) {
        changes();
        return;
    }
    m_school.quietly([&] {
        m_steps.push_back({name, naming});
        m_gathering = true;
        changes();
        m_gathering = false;
        if (m_steps.back().parts.empty())
            m_steps.pop_back();
        dropErased();
        if (m_steps.size() > mostSteps)
            m_steps.erase(m_steps.begin());
    });
}

// What a merge left unsettled is no part of any step.
void UndoStack::settle() {
    if (const QList<Draft> drafts = m_school.book().unsettled; !drafts.isEmpty())
        m_school.records().append(drafts);
}

void UndoStack::write(const QList<Draft>& drafts) {
    Records& records = m_school.records();
    settle();
    const Register before = m_school.book();
    Inverse inverse;
    inverse.note(records.facts(), before, drafts);
    records.append(drafts);
    inverse.note(records.facts(), before, m_school.book().unsettled);
    settle();
    inverse.close(records.facts(), before, m_school.book());
    if (!inverse.isIdle())
        m_steps.back().parts.emplace_back(std::move(inverse));
}

void UndoStack::reassign(const QStringList& from, const QString& round, const QString& to) {
    const Reassignments& known = m_school.records().facts().reassignments;
    const auto earlier = known.find(round);
    m_steps.back().parts.emplace_back(
        Round{round, from, to, earlier == known.end() ? QString() : earlier->second.to});
    m_school.records().reassign(from, round, to);
}

void UndoStack::noteArrivals(const Register& before, const QStringList& paths) {
    m_steps.back().paths = paths;
    for (const auto& undone : std::exchange(m_undoneMerges, {})) {
        if (std::ranges::find_first_of(undone.first, paths) == undone.first.end())
            m_undoneMerges.push_back(undone);
        else
            takeBack(undone.second);
    }
    const RegisterFacts& facts = m_school.records().facts();
    const Register& after = m_school.book();
    QList<Draft> makings;
    for (const SchoolClass& each : after.classes) {
        if (std::ranges::any_of(each.ids,
                                [&](const QString& id) { return !before.schoolClass(id).id.isEmpty(); }))
            continue;
        for (const QString& id : each.ids)
            makings << Draft{types::schoolClass, id, {}};
    }
    Inverse inverse;
    inverse.note(facts, before, makings);
    inverse.close(facts, before, after);
    if (!inverse.isIdle())
        m_steps.back().parts.emplace_back(std::move(inverse));
}

void UndoStack::note(const std::function<void()>& takeBack) {
    m_steps.back().parts.emplace_back(takeBack);
}

QString UndoStack::lastName() const {
    const qsizetype whole = std::ssize(m_steps) - (m_gathering ? 1 : 0);
    return whole > 0 ? m_steps[static_cast<std::size_t>(whole - 1)].name : QString();
}

void UndoStack::undo() {
    if (m_steps.empty() || m_gathering)
        return;
    const Step step = std::move(m_steps.back());
    m_steps.pop_back();
    m_school.quietly([&] {
        settle();
        for (const auto& part : std::views::reverse(step.parts)) {
            if (const auto* merge = step.paths.isEmpty() ? nullptr : std::get_if<Inverse>(&part))
                m_undoneMerges.emplace_back(step.paths, takeBack(*merge));
            else
                std::visit([this](const auto& each) { this->takeBack(each); }, part);
        }
    });
}

Inverse UndoStack::takeBack(const Inverse& inverse) {
    Records& records = m_school.records();
    const Register before = m_school.book();
    Inverse again;
    const auto append = [&](const QList<Draft>& drafts) {
        again.note(records.facts(), before, drafts);
        records.append(drafts);
    };
    const Arrangement wanted = inverse.arrangement(records.facts(), before);
    append(inverse.drafts(records.facts(), before, wanted));
    for (int turn = 0; turn < mostRearrangings; ++turn) {
        const QList<Draft> drafts = wanted.nextDrafts(records.facts(), m_school.book());
        if (drafts.isEmpty())
            break;
        append(drafts);
    }
    again.close(records.facts(), before, m_school.book());
    return again;
}

void UndoStack::takeBack(const Round& round, int looks) {
    Records& records = m_school.records();
    const auto found = records.facts().reassignments.find(round.id);
    if (found == records.facts().reassignments.end() || found->second.to != round.to) {
        if (looks < mostLooksForARound)
            records.ask(
                &m_school, [](Database&) { return true; },
                [this, round, looks](bool) { takeBack(round, looks + 1); });
        return;
    }
    // To the very enrolment that had it, in case a join is undone next.
    QString owner = round.earlier.isEmpty() ? found->second.from.value(0) : round.earlier;
    if (!round.from.contains(owner))
        owner = round.from.last();
    if (const QStringList holder = m_school.idsOf(round.to);
        !holder.isEmpty() && !m_school.idsOf(owner).isEmpty())
        records.reassign(holder, round.id, owner);
}

void UndoStack::dropErased() {
    if (m_gathering)
        return;
    const RegisterFacts& facts = m_school.records().facts();
    const auto isGone = [&](const QString& id) { return id != guestPupil && !facts.entries.contains(id); };
    const auto losesAny = [&](Part& part) {
        if (const auto* round = std::get_if<Round>(&part))
            return isGone(round->to) || std::ranges::any_of(round->from, isGone);
        auto* inverse = std::get_if<Inverse>(&part);
        return inverse && inverse->dropErased(facts);
    };
    for (auto& [paths, inverse] : m_undoneMerges)
        inverse.dropErased(facts);
    for (Step& step : m_steps) {
        bool lost = false;
        for (auto& part : step.parts)
            lost = losesAny(part) || lost;
        if (lost && step.naming == Naming::Anyone)
            step.parts.clear();
        std::erase_if(step.parts, [](const auto& part) {
            return std::holds_alternative<Inverse>(part) && std::get<Inverse>(part).isIdle();
        });
    }
    std::erase_if(m_steps, [](const Step& step) { return step.parts.empty(); });
}

} // namespace numberyard
