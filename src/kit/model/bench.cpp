#include "kit/model/bench.h"

#include "kit/drawing/regrouping.h"

namespace numberyard::kit {
namespace {

double distanceTo(QRectF place, QPointF point) {
    const QPointF outside(std::max({place.left() - point.x(), point.x() - place.right(), 0.0}),
                          std::max({place.top() - point.y(), point.y() - place.bottom(), 0.0}));
    // The centre settles it between places that overlap.
    return std::hypot(outside.x(), outside.y()) + (0.001 * QLineF(place.center(), point).length());
}

// Of pieces that share a place, the last.
int nearestOf(std::span<const QRectF> places, QPointF point) {
    const auto nearest = std::ranges::min_element(places.rbegin(), places.rend(), {},
                                                  [point](QRectF place) { return distanceTo(place, point); });
    return static_cast<int>(places.rend() - nearest) - 1;
}

} // namespace

bool Bench::isLoose(std::size_t amount) const {
    const Amount& own = m_tool.figure.amounts.at(amount);
    return m_handling.free || (!own.given && own.count > 0);
}

bool Bench::isReady(std::size_t amount) const {
    return !awaitedBy(m_tool.figure, m_handling.counts, amount);
}

Dial Bench::dialOf(std::size_t amount) const {
    const Figure& figure = m_tool.figure;
    const Amount& own = figure.amounts.at(amount);
    const bool part = figure.kind == Figure::Kind::Strips && figure.denominator != 100;
    Term unit = part ? Term(own.unit.text())
                     : figure.written(own.tone == Amount::Tone::TakenAway ? -own.unit : own.unit);
    // A division's keys count its places, which give nothing away.
    if (own.sought && figure.kind != Figure::Kind::Area)
        unit = own.label.empty() ? Term("?") : own.label;
    return {static_cast<int>(amount),
            m_handling.counts.at(amount),
            QString::fromStdString(unit),
            fillOf(own.tone),
            !m_tool.units.empty() && (amount == 0 || !m_tool.oneUnit),
            isExchange(figure, amount)};
}

QList<Dial> Bench::dials() const {
    QList<Dial> dials;
    const Figure& figure = m_tool.figure;
    // The exchanges share one dial, which is for the first that is still to make.
    std::optional<std::size_t> exchange;
    for (std::size_t index = 0; index < figure.amounts.size(); ++index) {
        if (isExchange(figure, index))
            exchange = exchange && m_handling.counts[*exchange] == 0 ? exchange : index;
        else if (isLoose(index))
            dials << dialOf(index);
    }
    // A chart is worked from the right, and its dials lie as its columns do.
    if (figure.kind == Figure::Kind::Regrouping)
        std::ranges::reverse(dials);
    if (exchange)
        dials.insert(figure.sign == '-' ? 0 : dials.size(), dialOf(*exchange));
    return dials;
}

bool Bench::isBuilt() const {
    return !m_handling.free &&
           std::ranges::equal(m_handling.counts, m_tool.figure.amounts, {}, {}, &Amount::count);
}

bool Bench::isExchangeable() const {
    return m_handling.free && m_tool.figure.kind == Figure::Kind::Blocks &&
           exchanged(m_tool.figure) != m_tool.figure;
}

QPointF Bench::nextSpot() const {
    const Slots all = places();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const int wanted = m_tool.figure.amounts[index].count;
        if (m_handling.counts[index] != wanted && wanted > 0 && wanted <= std::ssize(all[index]))
            return all[index][static_cast<std::size_t>(wanted) - 1].center();
    }
    return boundingRect().center();
}

void Bench::setQuestion(const QuestionView& question) {
    if (std::exchange(m_question, question) == question && m_toolNumber < 0)
        return;
    m_toolNumber = -1;
    m_tool = {question.question.parts().model};
    m_handling.free = false;
    clear();
}

void Bench::setTool(int number) {
    m_toolNumber = number;
    m_tool = toolOf(number);
    m_handling.free = true;
    take(m_tool.figure);
}

void Bench::setOutlined(bool outlined) {
    if (std::exchange(m_handling.outlined, outlined) != outlined)
        show();
}

void Bench::add(int amount, int count) {
    if (amount >= 0 && amount < std::ssize(m_handling.counts) && isLoose(static_cast<std::size_t>(amount)))
        setCount(amount, m_handling.counts[static_cast<std::size_t>(amount)] + count);
}

void Bench::resize(int amount, int by) {
    const std::vector<Fraction>& units = m_tool.units;
    if (units.empty() || amount < 0 || amount >= std::ssize(m_tool.figure.amounts))
        return;
    Figure figure = m_tool.figure;
    const auto place =
        std::ranges::find(units, figure.amounts[static_cast<std::size_t>(amount)].unit) - units.begin();
    for (int index = 0; Amount & each : figure.amounts) {
        if (index++ == amount || m_tool.oneUnit)
            each.unit = units.at(static_cast<std::size_t>(
                (place + (by % std::ssize(units)) + std::ssize(units)) % std::ssize(units)));
    }
    take(trimmed(figure));
}

void Bench::clear() {
    m_handling.counts.clear();
    for (std::size_t index = 0; index < m_tool.figure.amounts.size(); ++index) {
        int& planned = m_tool.figure.amounts[index].count;
        m_handling.counts.push_back(isLoose(index) ? 0 : planned);
        planned = m_handling.free ? 0 : planned;
    }
    m_holds.clear();
    show();
}

void Bench::exchange() {
    if (!isExchangeable())
        return;
    take(exchanged(m_tool.figure));
    emit handled();
}

std::optional<Bench::Hold> Bench::holdAt(const Slots& all, QPointF position) const {
    std::optional<Hold> hold;
    double least = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool exchange = isExchange(m_tool.figure, index);
        if (!isLoose(index) || all[index].empty() || (exchange && !isReady(index)))
            continue;
        // A ten that is ready is touched as one, and not as its counters.
        if (exchange && all[index].front().contains(position))
            return Hold{static_cast<int>(index), static_cast<int>(index), 0, position};
        const int slot = nearestOf(all[index], position);
        // Room that a later amount has taken goes to that one.
        const double distance = distanceTo(all[index][static_cast<std::size_t>(slot)], position);
        const bool taken = m_handling.free && slot >= m_handling.counts[index] && index + 1 < all.size() &&
                           m_handling.counts[index] > 0;
        if (const double score = distance + (taken ? 1 : 0); !hold || score < least) {
            hold = Hold{static_cast<int>(index), static_cast<int>(index), slot, position};
            least = score;
        }
    }
    return hold;
}

void Bench::land(int id, QPointF position, quint64 /*time*/) {
    const Slots all = places();
    const std::optional<Hold> hold = holdAt(all, position);
    if (!hold)
        return;
    const auto index = static_cast<std::size_t>(hold->amount);
    // A touch on the room for ten that are yet to come asks for them.
    if (const std::optional<std::size_t> awaited = awaitedBy(m_tool.figure, m_handling.counts, index)) {
        setCount(static_cast<int>(*awaited), 1);
        return;
    }
    m_holds[id] = *hold;
    // A touch on the last piece takes it off.
    const auto sharing =
        static_cast<int>(std::ranges::count(all[index], all[index][static_cast<std::size_t>(hold->slot)]));
    setCount(hold->amount, hold->slot + 1 - (m_handling.counts[index] == hold->slot + 1 ? sharing : 0));
}

void Bench::slide(int id, QPointF position) {
    if (!m_holds.contains(id))
        return;
    Hold& hold = m_holds[id];
    // The pieces may have made room under a finger that has not moved, and it must not take another.
    if (hold.landed && QLineF(*hold.landed, position).length() < 0.01 * width())
        return;
    hold.landed.reset();
    const Slots all = places();
    Hold next = hold;
    std::optional<double> least;
    const std::vector<int> run = runFrom(hold.first);
    for (const int amount : run) {
        const std::vector<QRectF>& own = all.at(static_cast<std::size_t>(amount));
        if (own.empty())
            continue;
        const int slot = nearestOf(own, position);
        if (const double distance = distanceTo(own[static_cast<std::size_t>(slot)], position);
            !least || distance < *least) {
            next.amount = amount;
            next.slot = slot;
            least = distance;
        }
    }
    const Hold before = std::exchange(hold, next);
    if (before.amount == next.amount && before.slot == next.slot)
        return;
    // What the finger has passed is filled, and what it has gone back from is emptied.
    for (const int amount : run) {
        if (amount >= before.amount && amount < next.amount)
            setCount(amount, m_tool.figure.amounts[static_cast<std::size_t>(amount)].count);
        else if (amount > next.amount && amount <= before.amount)
            setCount(amount, 0);
    }
    setCount(next.amount, next.slot + 1);
}

std::vector<int> Bench::runFrom(int amount) const {
    using enum Figure::Kind;
    const Figure& figure = m_tool.figure;
    std::vector<int> run{amount};
    // A free amount has no end, and these kinds keep their amounts apart.
    if (m_handling.free || figure.kind == PartWhole || figure.kind == Blocks || figure.kind == Regrouping)
        return run;
    const auto first = static_cast<std::size_t>(amount);
    for (std::size_t later = first + 1; later < figure.amounts.size(); ++later) {
        if (isLoose(later) && figure.amounts[later].row == figure.amounts[first].row)
            run.push_back(static_cast<int>(later));
    }
    return run;
}

void Bench::setCount(int amount, int count) {
    const auto index = static_cast<std::size_t>(amount);
    count = std::clamp(count, 0, static_cast<int>(places().at(index).size()));
    if (!isReady(index) || std::exchange(m_handling.counts[index], count) == count)
        return;
    m_handling.counts = settled(m_tool.figure, m_handling.counts);
    if (m_handling.free) {
        // A later amount gives way to one that grows.
        m_tool.figure.amounts[index].count = count;
        m_tool.figure = trimmed(m_tool.figure);
        std::ranges::transform(m_tool.figure.amounts, m_handling.counts.begin(), &Amount::count);
    }
    show();
    emit handled();
}

void Bench::take(const Figure& figure) {
    m_tool.figure = figure;
    m_handling.counts.clear();
    for (const Amount& amount : m_tool.figure.amounts)
        m_handling.counts.push_back(amount.count);
    m_holds.clear();
    show();
}

void Bench::show() {
    m_face.show(m_tool.figure, m_handling);
    emit changed();
}

} // namespace numberyard::kit
