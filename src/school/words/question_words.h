#pragma once

#include "learning/question.h"

#include <QStringList>

namespace numberyard {

// A file that a program may read has the same signs in every language.
enum class Signs : std::uint8_t { OfTheLanguage, Fixed };

// A sign or a word of the notation.
QString symbolText(const Token& token, Signs signs = Signs::OfTheLanguage);
// From left to right. Chinese puts the whole before its "of", and Arabic reads that phrase from the right.
std::vector<Token> inDrawingOrder(std::vector<Token> tokens);
// A number with no fraction in it, or as much of one as has been typed.
QString digitsText(const std::string& digits, Signs signs = Signs::OfTheLanguage);
QString withPercentSign(const QString& number);
// On one line, with a stroke for each fraction.
QString notationText(std::string_view notation, Signs signs = Signs::OfTheLanguage);
// For a voice, which has a word for each of the fixed signs.
QString spokenNotation(std::string_view notation);

// Empty for a question that needs no words.
QString promptText(const Question& question);
// Whether the question is all in its words, and so needs more room for them.
bool isStory(const Question& question);
QString tipText(Tip tip);

// "7 + ? = 10", after its prompt if it has one.
QString askedText(const Question& question, Signs signs = Signs::OfTheLanguage);
// It can be read without its words or its picture.
bool isASum(const Question& question);
// "7 + 3 = 10". For a question that is no equation, the last step of its strategy.
QString solvedText(const Question& question);
// Of an Attempt's item on a main line: "47+38=?" is "47 + 38 = ?", and "round(4573 ~ ?; 100)" loses its name.
QString itemText(const std::string& item);
bool isEquation(const std::string& item);
// "7 plus what makes 10?"
QString spokenQuestion(const Question& question);

} // namespace numberyard
