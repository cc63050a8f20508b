#pragma once

#include <vector>

namespace numberyard::photon {

// Undo and redo over whole values.
template <typename Value>
struct History {
    static constexpr int mostSteps = 100;

    std::vector<Value> steps{Value{}};
    int at = 0;

    [[nodiscard]] bool isSound() const { return at >= 0 && at < std::ssize(steps); }
    [[nodiscard]] const Value& now() const { return steps.at(at); }
    [[nodiscard]] bool canUndo() const { return at > 0; }
    [[nodiscard]] bool canRedo() const { return at + 1 < std::ssize(steps); }

    // These three return whether anything changed.
    bool push(const Value& value) {
        if (value == now())
            return false;
        steps.resize(at + 1);
        steps.push_back(value);
        if (std::ssize(steps) > mostSteps)
            steps.erase(steps.begin());
        at = static_cast<int>(steps.size()) - 1;
        return true;
    }

    bool undo() { return moveTo(at - 1); }
    bool redo() { return moveTo(at + 1); }

    bool operator==(const History&) const = default;

    static void fields(auto& self, auto&& field) {
        field("steps", self.steps);
        field("at", self.at);
    }

private:
    bool moveTo(int step) {
        const bool exists = step >= 0 && step < std::ssize(steps);
        at = exists ? step : at;
        return exists;
    }
};

} // namespace numberyard::photon
