#include "core/learn/class_examples.h"

#include "core/learn/bank.h"

namespace pasapas {

const std::vector<ClassExample>& ClassExample::all()
{
    using enum Technique;
    static const std::vector<ClassExample> examples{
        {"class-basic",
         {BasicFiller},
         QT_TRANSLATE_NOOP("ClassExample", "The basic filler is enough"),
         QT_TRANSLATE_NOOP("ClassExample", "At every step of this puzzle, some cell has only one digit left.")},
        {"class-deep",
         {BasicFiller, DeepFiller},
         QT_TRANSLATE_NOOP("ClassExample", "The deep filler is needed"),
         QT_TRANSLATE_NOOP(
             "ClassExample",
             "Every empty cell here has two digits or more left, so we must look for a digit with one place.")},
        {"class-guess",
         {BasicFiller, DeepFiller},
         QT_TRANSLATE_NOOP("ClassExample", "One guess, one dead end"),
         QT_TRANSLATE_NOOP("ClassExample",
                           "Both fillers are stuck here, so we must guess, and go back if the guess is wrong.")},
        {"class-tree",
         {BasicFiller, DeepFiller},
         QT_TRANSLATE_NOOP("ClassExample", "A deep tree"),
         QT_TRANSLATE_NOOP("ClassExample",
                           "This puzzle needs guesses within guesses, and a tree keeps track of them.")},
    };
    return examples;
}

Puzzle ClassExample::puzzle() const
{
    return bankOf(key).at(0).puzzle;
}

} // namespace pasapas
