#include "games/soroban/rules/stages.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

using abacus::digitOf;
using abacus::rodsFor;
using abacus::worthOf;

void note(Staged& staged, const Stage& stage, Operand operand) {
    // A zero keeps its rod, and moves no bead.
    if (operand.size == 0)
        return;
    staged.stages.push_back(stage);
    staged.sum.operands.push_back(operand);
}

Staged multiplied(const Product& product) {
    const Value first = product.first.digits;
    const Value second = product.second.digits;
    const Value aside = worthOf(product.shift());
    Staged staged;
    note(staged, {Stage::Kind::Set}, {false, first * aside});
    for (int place = 0; place < rodsFor(first); ++place) {
        Stage stage{Stage::Kind::Multiply, digitOf(first, place), place};
        for (stage.byPlace = rodsFor(second) - 1; stage.byPlace >= 0; --stage.byPlace) {
            stage.by = digitOf(second, stage.byPlace);
            note(staged, stage, {false, stage.size() * stage.bySize()});
        }
        note(staged, {Stage::Kind::Clear, stage.digit, place}, {true, stage.size() * aside});
    }
    return staged;
}

// Returns what is left. A guess from the divisor's first digit is never too small.
Value findDigit(Staged& staged, const Product& product, Value left, int place) {
    const Value divisor = product.second.digits;
    const int top = rodsFor(divisor) - 1;
    const Value one = worthOf(place + product.shift());
    Stage stage{Stage::Kind::Try, 0, place, digitOf(divisor, top), top, left};
    stage.digit = static_cast<int>(std::min<Value>(9, left / worthOf(place) / stage.bySize()));
    note(staged, stage, {false, one * static_cast<Value>(stage.digit)});
    const auto then = [&](Stage::Kind kind, Operand operand) {
        stage.kind = kind;
        note(staged, stage, operand);
    };
    for (Value used = 0; stage.byPlace >= 0; --stage.byPlace) {
        stage.by = digitOf(divisor, stage.byPlace);
        while (stage.size() * stage.bySize() > stage.left) {
            then(Stage::Kind::Lower, {true, one});
            --stage.digit;
            then(Stage::Kind::PutBack, {false, used * worthOf(place)});
            stage.left += used * worthOf(place);
        }
        then(Stage::Kind::Take, {true, stage.size() * stage.bySize()});
        stage.left -= stage.size() * stage.bySize();
        used += stage.bySize();
    }
    return stage.left;
}

Staged divided(const Product& product) {
    Value left = product.worked();
    Staged staged;
    note(staged, {Stage::Kind::Set}, {false, left});
    for (int place = rodsFor(left) - 1; place >= 0; --place) {
        if (left / worthOf(place) >= product.second.digits)
            left = findDigit(staged, product, left, place);
    }
    return staged;
}

} // namespace

Staged stagesOf(const Product& product) {
    return product.divides ? divided(product) : multiplied(product);
}

Staged stagesOf(const std::vector<Operand>& column) {
    Value reach = 0;
    for (const Operand& number : column)
        reach += number.size;
    const Value loan = worthOf(rodsFor(reach));
    Staged staged;
    bool borrowed = false;
    for (int row = 0; const Operand& number : column) {
        if (number.subtracts && number.size > staged.sum.result()) {
            note(staged, {Stage::Kind::Borrow, row}, {false, loan});
            borrowed = true;
        }
        note(staged, {Stage::Kind::Row, row++}, number);
    }
    if (borrowed && totalOf(column) >= 0)
        note(staged, {Stage::Kind::Repay, static_cast<int>(column.size())}, {true, loan});
    return staged;
}

std::int64_t totalOf(const std::vector<Operand>& column) {
    std::int64_t total = 0;
    for (const Operand& number : column)
        total += static_cast<std::int64_t>(number.size) * (number.subtracts ? -1 : 1);
    return total;
}

} // namespace numberyard::soroban
