#pragma once

#include "core/random.h"
#include "learning/attempt.h"
#include "learning/figure.h"
#include "learning/messages.h"

#include <memory>
#include <tuple>

namespace numberyard {

// How a child gives the answer.
enum class AnswerInput : std::uint8_t { Tiles, Keypad, Choice, Line };

// What a topic's entry says of one question. All its text is in the notation of learning/notation.h.
struct Parts {
    // How an equal answer must be written, where that is the question.
    enum class Form : std::uint8_t { Any, Decimal, Fraction, Simplest };

    // A wrong answer that is to be expected.
    struct Pitfall {
        SlipKind kind = SlipKind::Arithmetic;
        Term given;
    };

    // The child's answer leads to `from` + `by` × answer in the model. With no `by`, it has no place there.
    struct Landing {
        Fraction from = {};
        Fraction by = {};
    };

    // It has one blank.
    Term text;
    Term answer;
    // It explains a miss, and is what the child builds in Learn.
    Figure model = {};
    // The strategy, as true statements.
    std::vector<Term> steps = {};
    Tip tip = Tip::WholeAndParts;
    std::vector<Pitfall> slips = {};
    Landing lands = {};
    Prompt prompt = Prompt::None;
    std::vector<Term> arguments = {};
    // A part of the question.
    Figure shown = {};
    // If there are any, the answer is one of them.
    std::vector<Term> choices = {};
    // If it is not 0, the answer is a place on the line that is shown, and the marker moves by this much.
    Fraction snap = {};
    Form form = Form::Any;
    // It explains a miss in the model's place.
    Figure written = {};
    // Other ways to ask a fact, with the same answer.
    std::vector<Term> forms = {};
    // The times table that a fact belongs to, or 0.
    int table = 0;
};

// One question of a topic. It follows from its item and a seed, which is all that is stored. An item is a
// fact, whose seed chooses a form, or a kind of question, whose seed chooses the numbers. Copies share their
// data.
class Question {
public:
    // An empty one, for before the first is asked.
    Question();
    // For the registry. `kind` is empty for a fact.
    Question(TopicId topic, Parts parts, std::string_view kind = {}, int seed = 0);
    // Empty if the topic has no such item.
    static Question named(TopicId topic, const std::string& item, int seed = 0);
    // Nothing for another game's answer, or one to a question that this version would make differently.
    static std::optional<Question> askedIn(const Attempt& attempt);

    [[nodiscard]] TopicId topic() const { return m_data->topic; }
    // What the estimate rates: "7+?=10" for a fact, and "add.100/bridging" for a kind.
    [[nodiscard]] const std::string& item() const { return m_data->item; }
    // How the record names it: its equation, where that is all there is to it.
    [[nodiscard]] const std::string& id() const { return m_data->id; }
    [[nodiscard]] bool isFact() const { return m_data->fact; }
    [[nodiscard]] const Parts& parts() const { return m_data->parts; }
    [[nodiscard]] const Term& answer() const { return parts().answer; }
    [[nodiscard]] AnswerInput input() const;
    [[nodiscard]] int table() const { return parts().table; }
    // How many times as long it takes as a fact known by heart.
    [[nodiscard]] double effort() const;
    // The whole numbers in it, from left to right, with the answer in the blank.
    [[nodiscard]] std::vector<int> numbers() const;

    // Another of the same item. A fact changes only if `anyForm`.
    [[nodiscard]] Question another(Random& random, bool anyForm = true) const;

    // An equal answer is right, unless the form is the question. On a line, so is the nearest place either
    // side.
    [[nodiscard]] bool accepts(std::string_view given) const;
    // Nothing for a right answer, or a wrong one with no known cause.
    [[nodiscard]] std::optional<SlipKind> slipIn(std::string_view given) const;
    // Judged, and ready to record. `given` is empty when time ran out.
    [[nodiscard]] Attempt attempt(const std::string& given, Millis time) const;

    bool operator==(const Question& other) const {
        return m_data == other.m_data || (topic() == other.topic() && id() == other.id());
    }

    static void fields(auto& self, auto&& field) {
        // They are written to only in reading.
        auto stored = std::tuple(self.topic(), self.item(), self.m_data->seed);
        auto& [topic, item, seed] = stored;
        field("topic", topic);
        field("id", item);
        field("seed", seed);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>)
            self = named(topic, item, seed);
    }

private:
    struct Data {
        TopicId topic = {};
        Parts parts = {};
        bool fact = true;
        int seed = 0;
        std::string item = {};
        std::string id = {};
    };

    std::shared_ptr<const Data> m_data;
};

// A fact is the same in any of its forms.
inline bool isSame(const Question& one, const Question& other) {
    return one.isFact() ? one.item() == other.item() : one == other;
}

} // namespace numberyard
