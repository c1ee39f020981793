#include "app/cli/variants.h"

#include "app/cli/techniques.h"
#include "ui/print/sheet_sets.h"

namespace pasapas::cli {
namespace {

QString boardWords()
{
    return QStringLiteral("diagonal, latin, magic, jigsaw, killer");
}

QString genreWords()
{
    QStringList words;
    for (const Genre& genre : Genre::all())
        words << QString::fromUtf8(genre.word);
    return words.join(QStringLiteral(", "));
}

UsageError mismatch()
{
    return {Cli::tr("Those rules do not go together.")};
}

} // namespace

Option sizeOption()
{
    return {"size", "N", Cli::tr("How many rows. The default is 9, or 3 for a magic square.")};
}

Option rulesOption()
{
    return {
        "rules", "R",
        Cli::tr("One or more of these, between commas: %1. Or just one of these: %2.").arg(boardWords(), genreWords())};
}

PuzzleSpec specOf(const Arguments& arguments)
{
    const std::string words = arguments.word("rules").value_or("");
    for (const QString& word : QString::fromStdString(words).split(u','))
        if (!Variant::read(Plan().size, word.toStdString()))
            arguments.refuse("rules", boardWords() + QStringLiteral(", ") + genreWords());
    auto variant = Variant::read(Plan().size, words);
    if (!variant)
        throw mismatch();
    variant->size =
        static_cast<int>(arguments.number("size", 3, maxDigits).value_or(variant->magic ? 3 : variant->size));
    const std::vector<Grade> grades = variant->grades();
    if (grades.empty()) {
        QStringList sizes;
        for (const int size : variant->sizes())
            sizes << QString::number(size);
        if (sizes.isEmpty())
            throw mismatch();
        throw UsageError{Cli::tr("With those rules, --size can be: %1.").arg(sizes.join(QStringLiteral(", ")))};
    }
    const auto grade = arguments.has("grade") ? gradeWithKey(*arguments.word("grade")) : grades.front();
    if (!grade || std::ranges::count(grades, *grade) == 0)
        arguments.refuse("grade", listOfKeys(grades));
    PuzzleSpec spec{.grade = *grade, .variant = *variant};
    if (const auto key = arguments.word("technique")) {
        spec.technique = techniqueArgument(QString::fromStdString(*key));
        if (usesSums(*spec.technique) && !spec.variant.killer && !spec.variant.magic)
            throw UsageError{
                Cli::tr("%1 needs a board with sums, such as --rules killer.").arg(QString::fromStdString(*key))};
        if (isIdea(*spec.technique)
                ? !spec.variant.suitsIdea(*spec.technique)
                : usesRules(*spec.technique) &&
                      (spec.variant.genre == nullptr || spec.variant.genre->uses.front()->layout == Layout::Board))
            throw UsageError{Cli::tr("%1 needs a board with modern clues, such as --rules kropki.")
                                 .arg(QString::fromStdString(*key))};
        if (arguments.has("grade") && spec.grade != gradeOf(*spec.technique))
            throw UsageError{Cli::tr("A puzzle that needs %1 has the grade %2.")
                                 .arg(QString::fromStdString(*key), listOfKeys(std::array{gradeOf(*spec.technique)}))};
    }
    return spec;
}

Option guessOption()
{
    return {
        "guess", nullptr,
        Cli::tr("Make puzzles that need backtracking, as the methods of --use, or else the two fillers, get stuck.")};
}

PuzzleSpec specForMethods(const Arguments& arguments)
{
    if (arguments.has("grade") || arguments.has("technique"))
        throw UsageError{
            Cli::tr("--use and --guess say what a puzzle needs, so they cannot take --grade or --technique.")};
    PuzzleSpec spec = specOf(arguments);
    spec.methods = methodUsed(arguments).value_or(Method()).techniques;
    spec.guesses = arguments.has("guess");
    if (spec.methods.empty())
        throw UsageError{Cli::tr("To make puzzles, --use needs at least one technique.")};
    return spec;
}

void refuseIfHopeless(const PuzzleSpec& spec)
{
    if (const QString why = NoPuzzles::whyNone(spec); !why.isEmpty())
        throw UsageError{why};
}

} // namespace pasapas::cli
