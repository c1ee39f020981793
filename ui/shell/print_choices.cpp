#include "ui/shell/print_choices.h"

#include "core/game/sheets.h"
#include "core/setter/equivalence.h"
#include "ui/board/puzzle_spec_box.h"
#include "ui/print/page_painter.h"
#include "ui/print/sheet_sets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace pasapas {
namespace {

/// The preview paints its pages on the window's thread.
constexpr int largestBooklet = 120;
constexpr int backtrackingItem = 1;

template <typename Widget, typename... Words>
Widget* named(const char* name, const Words&... words)
{
    auto* widget = new Widget(words...);
    widget->setObjectName(QLatin1String(name));
    return widget;
}

} // namespace

PrintChoices::PrintChoices(PrintSubject subject)
    : subject_(std::move(subject)),
      workings_{{.method = subject_.ticked}, {.shortest = true}, {}},
      form_(new QFormLayout(this)),
      position_(named<QRadioButton>("printPosition", tr("This puzzle, as it stands"))),
      worked_(named<QRadioButton>("printWorked", tr("This puzzle's worked solution, for a class"))),
      booklet_(named<QRadioButton>("printBooklet", tr("A worksheet or a booklet of new puzzles"))),
      classSet_(named<QRadioButton>("printClassSet", tr("This puzzle in a different disguise for each pupil"))),
      notes_(named<QCheckBox>("printNotes", tr("With my notes"))),
      methods_(named<QComboBox>("printMethods")),
      technique_(named<QComboBox>("printTechnique")),
      spec_(new PuzzleSpecBox({.kind = true, .grade = true, .genres = true})),
      count_(newSpinBox("printCount", 1, largestBooklet)),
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
    for (QRadioButton* choice : {position_, worked_, booklet_, classSet_}) {
        form_->addRow(choice);
        connect(choice, &QRadioButton::toggled, this, &PrintChoices::showOptions);
    }
    form_->addItem(new QSpacerItem(0, 6));
    form_->addRow(notes_);
    form_->addRow(tr("Methods:"), methods_);
    form_->addRow(tr("To practise:"), technique_);
    form_->addRow(tr("Board:"), spec_);
    form_->addRow(tr("Puzzles:"), count_);
    form_->addRow(tr("On each page:"), perPage_);
    form_->addRow(tr("Pupils:"), pupils_);
    form_->addRow(tr("Answers:"), answers_);
    form_->addRow(tr("Title:"), title_);
    form_->addRow(tr("Paper:"), paper_);
    form_->addRow(newRow({nameLine_, labels_, nullptr}));

    const Game game = gameOf(subject_.sheet);
    const bool proper = game.solutions().count == 1 && !game.hidesRules();
    worked_->setEnabled(proper);
    classSet_->setEnabled(proper && canTransform(subject_.sheet.puzzle));
    if (proper && !classSet_->isEnabled())
        classSet_->setToolTip(tr("Only an ordinary sudoku, with nothing but givens, can be disguised."));
    notes_->setChecked(true);
    (subject_.watching && proper ? worked_ : position_)->setChecked(true);
    connect(classSet_, &QRadioButton::clicked, nameLine_, &QCheckBox::setChecked);
    connect(technique_, &QComboBox::currentIndexChanged, this, &PrintChoices::showOptions);
}

void PrintChoices::fillLists()
{
    constexpr int longestTitle = 80;
    methods_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Working& working : workings_)
        methods_->addItem(WorkedSolution::described(working));
    methods_->setItemData(0, tr("The methods that are ticked in Watch"), Qt::ToolTipRole);
    methods_->setCurrentIndex(subject_.shortest ? 1 : 0);
    technique_->addItem(tr("Whatever the grade needs"));
    technique_->addItem(Names::event(EventKind::Backtrack));
    for (const Technique listed : allTechniques())
        technique_->addItem(Names::technique(listed));
    spec_->setSpec({.symmetry = Symmetry::Rotate, .variant = Variant::of(subject_.sheet.puzzle.rules->plan())});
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
    form_->setRowVisible(spec_, booklet && technique_->currentIndex() == 0);
    form_->setRowVisible(pupils_, classSet_->isChecked());
    form_->setRowVisible(answers_, booklet || classSet_->isChecked());
    labels_->setVisible(!worked_->isChecked());
}

std::optional<Technique> PrintChoices::technique() const
{
    const int index = booklet_->isChecked() ? technique_->currentIndex() : 0;
    return index > backtrackingItem ? std::optional(allTechniques().at(index - backtrackingItem - 1)) : std::nullopt;
}

QPageSize::PageSizeId PrintChoices::paper() const
{
    return static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
}

Printout::Options PrintChoices::options() const
{
    const int answers = booklet_->isChecked() || classSet_->isChecked() ? answers_->currentIndex() : None;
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
            .technique = technique(),
            .backtracking = booklet_->isChecked() && technique_->currentIndex() == backtrackingItem,
            .classSet = classSet_->isChecked()};
}

PrintChoices::Recipe PrintChoices::recipe() const
{
    const Sheet& shown = subject_.sheet;
    if (booklet_->isChecked()) {
        PuzzleSpec spec = spec_->spec();
        // On these boards every technique has puzzles. Few of those are symmetric.
        if (const auto wanted = technique())
            spec = {.technique = wanted,
                    .variant = usesSums(*wanted)    ? Variant::of(Variant::Kind::Killer, 6)
                               : usesRules(*wanted) ? Variant{.size = 6, .genre = Genre::withWord("arrow")}
                                                    : Variant()};
        // From this grade up, the fillers get stuck.
        if (options().backtracking)
            spec = {.grade = Grade::Hard, .variant = {.size = 6}};
        return [options = options(), spec, count = count_->value(), seed = seed_](const std::stop_token& stop,
                                                                                  std::atomic<int>& made) {
            return Printout::of(newSheets(spec, count, seed, stop, {}, &made), options, stop);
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
