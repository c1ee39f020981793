#include "ui/shell/print_choices.h"

#include "core/game/sheets.h"
#include "core/setter/equivalence.h"
#include "core/setter/methods.h"
#include "ui/board/puzzle_spec_box.h"
#include "ui/print/page_painter.h"
#include "ui/print/sheet_sets.h"
#include "ui/print/tree_exercise.h"
#include "ui/shell/print_methods.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace pasapas {
namespace {

/// The preview paints its pages on the window's thread.
constexpr int largestBooklet = 120;

template <typename Widget, typename... Words>
Widget* named(const char* name, const Words&... words)
{
    auto* widget = new Widget(words...);
    widget->setObjectName(QLatin1String(name));
    return widget;
}

QString wordFor(std::string_view key)
{
    return QString::fromUtf8(key.data(), std::ssize(key));
}

/// From Watch one mostly prints something else than from the other pages.
QLatin1String keyOfKind(const PrintSubject& subject)
{
    return QLatin1String(subject.watching ? "kindInWatch" : "kind");
}

} // namespace

PrintChoices::PrintChoices(PrintSubject subject, const QString& earlier)
    : subject_(std::move(subject)),
      kept_(QJsonDocument::fromJson(earlier.toUtf8()).object()),
      workings_{{.method = subject_.ticked}, {.shortest = true}, {}},
      form_(new QFormLayout(this)),
      position_(named<QRadioButton>("printPosition", tr("This puzzle, as it stands"))),
      worked_(named<QRadioButton>("printWorked", tr("This puzzle's worked solution, for a class"))),
      booklet_(named<QRadioButton>("printBooklet", tr("A worksheet or a booklet of new puzzles"))),
      sets_(named<QRadioButton>("printSets", tr("An exercise: write three sets and their intersection"))),
      tree_(named<QRadioButton>("printTree", tr("An exercise: complete a search tree"))),
      classSet_(named<QRadioButton>("printClassSet", tr("This puzzle in a different disguise for each pupil"))),
      notes_(named<QCheckBox>("printNotes", tr("With my notes"))),
      methods_(named<QComboBox>("printMethods")),
      technique_(named<QComboBox>("printTechnique")),
      known_(new PrintMethods),
      graded_(new PuzzleSpecBox({.kind = true, .grade = true, .genres = true})),
      board_(new PuzzleSpecBox({.kind = true, .genres = true})),
      count_(newSpinBox("printCount", 1, largestBooklet)),
      sheets_(newSpinBox("printSheets", 1, largestBooklet)),
      pupils_(newSpinBox("printPupils", 1, largestBooklet)),
      perPage_(named<QComboBox>("printPerPage")),
      answers_(named<QComboBox>("printAnswers")),
      title_(named<QLineEdit>("printTitle")),
      nameLine_(named<QCheckBox>("printName", tr("Room for a name"))),
      labels_(named<QCheckBox>("printLabels", tr("Labels on rows and columns"))),
      paper_(named<QComboBox>("printPaper"))
{
    fillLists();
    form_->setContentsMargins({});
    form_->setVerticalSpacing(6);
    for (QRadioButton* choice : {position_, worked_, booklet_, sets_, tree_, classSet_}) {
        form_->addRow(choice);
        connect(choice, &QRadioButton::toggled, this, &PrintChoices::showOptions);
    }
    form_->addItem(new QSpacerItem(0, 6));
    form_->addRow(notes_);
    form_->addRow(tr("Methods:"), methods_);
    form_->addRow(tr("To practise:"), technique_);
    form_->addRow(tr("They may also use:"), known_);
    form_->addRow(tr("Board:"), graded_);
    form_->addRow(tr("Board:"), board_);
    form_->addRow(tr("Sheets:"), sheets_);
    form_->addRow(tr("Puzzles:"), count_);
    form_->addRow(tr("On each page:"), perPage_);
    form_->addRow(tr("Pupils:"), pupils_);
    form_->addRow(tr("Answers:"), answers_);
    form_->addRow(tr("Title:"), title_);
    form_->addRow(tr("Paper:"), paper_);
    form_->addRow(newRow({nameLine_, labels_, nullptr}));

    const Game game = gameOf(subject_.sheet);
    const bool proper = game.solutions().count == 1 && game.seesAll();
    worked_->setEnabled(proper);
    classSet_->setEnabled(proper && canTransform(subject_.sheet.puzzle));
    if (proper && !classSet_->isEnabled())
        classSet_->setToolTip(tr("Only an ordinary sudoku, with nothing but givens, can be disguised."));
    notes_->setChecked(true);
    (subject_.watching && proper ? worked_ : position_)->setChecked(true);
    connect(classSet_, &QRadioButton::clicked, nameLine_, &QCheckBox::setChecked);
    connect(technique_, &QComboBox::currentIndexChanged, this, &PrintChoices::practise);
    for (const auto& [chosen, other] : {std::pair(graded_, board_), std::pair(board_, graded_)})
        connect(chosen, &PuzzleSpecBox::chosen, this, [this, from = chosen, to = other] {
            to->setSpec(from->spec());
            kept_[u"size"] = from->spec().variant.size;
            kept_[u"rules"] = QString::fromStdString(from->spec().variant.names());
            kept_[u"grade"] = wordFor(keyOf(from->spec().grade));
            showOptions();
        });
    restore();
}

QString PrintChoices::remembered() const
{
    QJsonObject all = kept_;
    for (const QRadioButton* kind : findChildren<QRadioButton*>())
        if (kind->isChecked())
            all[keyOfKind(subject_)] = kind->objectName();
    for (const QCheckBox* tick : findChildren<QCheckBox*>())
        all[tick->objectName()] = tick->isChecked();
    for (const QSpinBox* number : findChildren<QSpinBox*>())
        all[number->objectName()] = number->value();
    for (const QComboBox* list : {perPage_, answers_, paper_})
        all[list->objectName()] = list->currentIndex();
    // Left as it came, it goes on following Watch.
    all[u"working"] = methods_->currentIndex() == (subject_.shortest ? 1 : 0) ? -1 : methods_->currentIndex();
    all[u"title"] = title_->text();
    all[u"practise"] = technique_->currentData().toString();
    QJsonArray known;
    for (const Technique technique : known_->ticked())
        known.append(wordFor(keyOf(technique)));
    all[u"known"] = known;
    return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

void PrintChoices::restore()
{
    const QJsonObject all = kept_;
    const auto choose = [](QComboBox* list, int index) {
        if (index >= 0 && index < list->count())
            list->setCurrentIndex(index);
    };
    for (QRadioButton* kind : findChildren<QRadioButton*>())
        if (kind->isEnabled() && all[keyOfKind(subject_)] == kind->objectName())
            kind->setChecked(true);
    for (QCheckBox* tick : findChildren<QCheckBox*>())
        tick->setChecked(all[tick->objectName()].toBool(tick->isChecked()));
    for (QSpinBox* number : findChildren<QSpinBox*>())
        number->setValue(all[number->objectName()].toInt(number->value()));
    for (QComboBox* list : {perPage_, answers_, paper_})
        choose(list, all[list->objectName()].toInt(-1));
    choose(methods_, all[u"working"].toInt(-1));
    title_->setText(all[u"title"].toString());
    const auto variant = Variant::read(all[u"size"].toInt(), all[u"rules"].toString().toStdString());
    if (variant && !variant->grades().empty()) {
        graded_->setSpec({.grade = gradeWithKey(all[u"grade"].toString().toStdString()).value_or(Grade::Easy),
                          .symmetry = Symmetry::Rotate,
                          .variant = *variant});
        board_->setSpec(graded_->spec());
    }
    choose(technique_, technique_->findData(all[u"practise"].toString()));
    std::vector<Technique> known;
    for (const auto& key : all[u"known"].toArray())
        if (const auto technique = deductionWithKey(key.toString().toStdString()))
            known.push_back(*technique);
    known_->tickOnly(known);
    showOptions();
}

void PrintChoices::practise()
{
    const auto wanted = technique();
    known_->offerBefore(wanted);
    if (wanted && usesConstraints(*wanted) && obstacleTo({.technique = wanted, .variant = board_->spec().variant}))
        board_->setSpec({.variant = Variant::toShow(*wanted)});
    else if (!wanted || !usesConstraints(*wanted))
        board_->setSpec(graded_->spec());
    showOptions();
}

void PrintChoices::fillLists()
{
    constexpr int longestTitle = 80;
    methods_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    methods_->setMinimumContentsLength(42);
    for (const Working& working : workings_)
        methods_->addItem(WorkedSolution::described(working));
    methods_->setItemData(0, tr("The methods that are ticked in Watch"), Qt::ToolTipRole);
    methods_->setCurrentIndex(subject_.shortest ? 1 : 0);
    technique_->addItem(tr("Whatever the grade needs"), QString());
    technique_->addItem(Names::event(EventKind::Backtrack), QStringLiteral("backtracking"));
    for (const Technique listed : allTechniques())
        technique_->addItem(Names::technique(listed), wordFor(keyOf(listed)));
    graded_->setSpec({.symmetry = Symmetry::Rotate, .variant = Variant::of(subject_.sheet.puzzle.rules->plan())});
    board_->setSpec(graded_->spec());
    count_->setValue(12);
    pupils_->setValue(25);
    for (const int perPage : Printout::layouts)
        perPage_->addItem(QString::number(perPage), perPage);
    perPage_->setCurrentIndex(2);
    answers_->addItems({tr("At the back, on pages of their own"), tr("None", "answers"), tr("Only the answers")});
    title_->setMaxLength(longestTitle);
    paper_->addItem(QStringLiteral("A4"), QPageSize::A4);
    paper_->addItem(tr("Letter", "the size of paper"), QPageSize::Letter);
    paper_->setCurrentIndex(paper_->findData(usualPaper()));
}

void PrintChoices::showOptions()
{
    const bool booklet = booklet_->isChecked();
    form_->setRowVisible(notes_, position_->isChecked());
    form_->setRowVisible(methods_, worked_->isChecked());
    for (QWidget* field : std::initializer_list<QWidget*>{technique_, count_, perPage_})
        form_->setRowVisible(field, booklet);
    const bool byMethods = booklet && technique_->currentIndex() > 0;
    known_->setBoard(board_->spec().variant);
    form_->setRowVisible(known_, byMethods && known_->count() > 0);
    form_->setRowVisible(graded_, booklet && !byMethods);
    form_->setRowVisible(board_, byMethods || sets_->isChecked());
    form_->setRowVisible(sheets_, exercise().has_value());
    form_->setRowVisible(pupils_, classSet_->isChecked());
    form_->setRowVisible(answers_, makesNew() || classSet_->isChecked());
    labels_->setVisible(!worked_->isChecked() && !exercise());
}

std::optional<Technique> PrintChoices::technique() const
{
    return deductionWithKey(technique_->currentData().toString().toStdString());
}

bool PrintChoices::makesNew() const
{
    return booklet_->isChecked() || exercise();
}

std::optional<ExerciseKind> PrintChoices::exercise() const
{
    return sets_->isChecked()   ? std::optional(ExerciseKind::Sets)
           : tree_->isChecked() ? std::optional(ExerciseKind::Tree)
                                : std::nullopt;
}

PuzzleSpec PrintChoices::newPuzzles() const
{
    if (sets_->isChecked())
        return {.variant = board_->spec().variant, .methods = {Technique::BasicFiller}};
    if (tree_->isChecked())
        return TreeExercise::spec();
    if (technique_->currentIndex() == 0)
        return graded_->spec();
    // Few puzzles that need a technique are symmetric.
    PuzzleSpec spec{.variant = board_->spec().variant, .methods = known_->ticked()};
    if (const auto wanted = technique())
        spec.methods.push_back(*wanted);
    else
        spec.guesses = true;
    return spec;
}

QString PrintChoices::problem() const
{
    if (!makesNew())
        return {};
    const PuzzleSpec spec = newPuzzles();
    return spec.guesses && spec.methods.empty() ? tr("Tick at least one method to use before guessing.")
                                                : NoPuzzles::whyNone(spec);
}

QPageSize::PageSizeId PrintChoices::paper() const
{
    return static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
}

Printout::Options PrintChoices::options() const
{
    const int answers = makesNew() || classSet_->isChecked() ? answers_->currentIndex() : None;
    return {.perPage = booklet_->isChecked() ? perPage_->currentData().toInt() : 1,
            .notes = position_->isChecked() && notes_->isChecked(),
            .answers = answers == AtTheBack,
            .worked = worked_->isChecked(),
            .notation = subject_.notation,
            .working = workings_.at(methods_->currentIndex()),
            .title = title_->text().simplified(),
            .labels = labels_->isChecked(),
            .nameLine = nameLine_->isChecked(),
            .onlyAnswers = answers == Alone,
            .classSet = classSet_->isChecked(),
            .exercise = exercise()};
}

PrintChoices::Recipe PrintChoices::recipe() const
{
    const Sheet& shown = subject_.sheet;
    if (makesNew()) {
        const PuzzleSpec spec = newPuzzles();
        Printout::Options named = options();
        named.nameWhatIsNeeded(spec);
        return [named, spec, count = (booklet_->isChecked() ? count_ : sheets_)->value(),
                seed = seed_](const std::stop_token& stop, std::atomic<int>& made) {
            const std::vector<Sheet> sheets = named.exercise == ExerciseKind::Tree
                                                  ? newTreeSheets(spec, count, seed, stop, &made)
                                                  : newSheets(spec, count, seed, stop, patienceFor(spec), &made);
            return std::ssize(sheets) == count ? std::optional(Printout::of(sheets, named, stop)) : std::nullopt;
        };
    }
    const std::vector<Sheet> sheets =
        classSet_->isChecked() ? classSet(shown.puzzle, pupils_->value(), seed_)
        : worked_->isChecked()
            ? std::vector{Sheet{.puzzle = shown.puzzle, .title = shown.title, .author = shown.author}}
            : std::vector{shown};
    return [options = options(), sheets](const std::stop_token& stop, std::atomic<int>& /*made*/) {
        return Printout::of(sheets, options, stop);
    };
}

} // namespace pasapas
