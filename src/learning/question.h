#pragma once

#include "core/fraction.h"
#include "learning/topic_id.h"

#include <memory>
#include <span>

namespace numberyard {

// How a child gives the answer.
enum class AnswerInput : std::uint8_t { Tiles, Keypad };

// An equation with one blank, its exact answer, and a picture that explains it. Copies share their data.
class Question {
public:
    struct Token {
        enum class Kind : std::uint8_t { Number, Plus, Minus, Times, Divide, Equals, Blank };

        Kind kind = Kind::Number;
        Fraction value = {};
    };

    struct Picture {
        enum class Kind : std::uint8_t {
            None,
            // The answer is the gap from `first` up to `second`: in ten-frames, or on a number line.
            Frames,
            Line,
            // `second` hops of `first`.
            Hops,
            // `first` twice over, or as one of two shares.
            Double,
            Half,
            // `first` by `second`.
            Array,
        };

        Kind kind = Kind::None;
        int first = 0;
        int second = 0;
    };

    // What a topic's entry says of one question.
    struct Parts {
        // In ASCII with no spaces, and with brackets round a fraction: "7+?=10", "(1/2)*8=?".
        std::string equation;
        Fraction answer;
        Picture picture = {};
        // The times table that it belongs to, or 0.
        int table = 0;
    };

    // An empty one, for before the first is asked.
    Question();
    // Throws std::invalid_argument if the equation cannot be read.
    Question(TopicId topic, Parts parts);
    // One of a topic's facts. Empty if it has none of that id.
    static Question named(TopicId topic, const std::string& id);

    [[nodiscard]] TopicId topic() const { return m_data->topic; }
    // Its equation, which is how the record names it.
    [[nodiscard]] const std::string& id() const { return m_data->parts.equation; }
    [[nodiscard]] std::span<const Token> tokens() const { return m_data->tokens; }
    [[nodiscard]] Fraction answer() const { return m_data->parts.answer; }
    // Tiles and the keypad give only whole numbers.
    [[nodiscard]] int wholeAnswer() const { return static_cast<int>(answer().numerator()); }
    [[nodiscard]] AnswerInput input() const;
    [[nodiscard]] const Picture& picture() const { return m_data->parts.picture; }
    [[nodiscard]] int table() const { return m_data->parts.table; }

    // From left to right, with the answer in the blank. Of a fraction, only the numerator.
    [[nodiscard]] std::vector<int> numbers() const;
    // Its equation with each number as "#", such as "#+?=#".
    [[nodiscard]] std::string shape() const;

    bool operator==(const Question& other) const {
        return m_data == other.m_data || (topic() == other.topic() && id() == other.id());
    }

    // Only its name is stored.
    static void fields(auto& self, auto&& field) {
        if constexpr (std::is_const_v<std::remove_reference_t<decltype(self)>>) {
            field("topic", self.topic());
            field("id", self.id());
        } else {
            TopicId topic = {};
            std::string id;
            field("topic", topic);
            field("id", id);
            self = named(topic, id);
        }
    }

private:
    struct Data {
        TopicId topic = {};
        Parts parts;
        std::vector<Token> tokens;
    };

    std::shared_ptr<const Data> m_data;
};

} // namespace numberyard
