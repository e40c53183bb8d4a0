/* Diagrams: boxes that hold sentences, and arrows between them. */
#pragma once

#include "tools/view/texts.h"

typedef enum TmDiagramKind { TM_FLOW_DIAGRAM, TM_PHASES_DIAGRAM, TM_LINKS_DIAGRAM } TmDiagramKind;

typedef enum TmBoxKind {
    TM_EVENT_BOX,
    TM_TEST_BOX,
    TM_ACTION_BOX,
    TM_WAIT_BOX,
    TM_END_BOX,
    TM_TRIGGER_BOX,
    TM_PHASE_BOX
} TmBoxKind;

typedef enum TmArrowKind {
    TM_THEN_ARROW,
    TM_YES_ARROW,
    TM_NO_ARROW,
    TM_STARTS_ARROW, /* runs, calls, raises or attaches; and from an event to its listeners */
    TM_ENABLES_ARROW,
    TM_STOPS_ARROW, /* disables, stops or detaches */
    TM_WAKES_ARROW, /* to one that waits for it */
    TM_ARROW_KIND_COUNT
} TmArrowKind;

/* Sizes and places are in the page's pixels, from the top left. */
typedef struct TmDiagramBox {
    TmBoxKind kind;
    TmSentence text;
    const TmStmt *action; /* in a flow, unless the box only leads the way */
    int width, height;
    int x, y; /* of its middle */
} TmDiagramBox;

typedef struct TmArrow {
    uint32_t from, to;
    TmArrowKind kind;
    const int *curve; /* x and y of its start, then of three points for each cubic piece */
    uint32_t curve_length;
} TmArrow;

typedef struct TmDiagram {
    TmDiagramKind kind;
    const TmDecl *owner; /* NULL for links */
    GArray *boxes;       /* of TmDiagramBox */
    GArray *arrows;      /* of TmArrow */
    int width, height;   /* 0 until it is laid out */
} TmDiagram;

/* The view owns it. */
TmDiagram *tm_diagram_new(TmView *view, TmDiagramKind kind, const TmDecl *owner);
void tm_diagram_free(void *diagram);
uint32_t tm_add_box(TmDiagram *diagram, TmBoxKind kind, TmSentence text);
void tm_add_arrow(TmDiagram *diagram, uint32_t from, uint32_t to, TmArrowKind kind);
const char *tm_box_kind_name(TmBoxKind kind);
/* Adds the members "diagrams" and "layouts" to the JSON object that is open at the end of `out`. */
void tm_write_diagrams(GString *out, const TmView *view, TmTexts *texts);
TmBoxKind tm_statement_kind(const TmStmt *stmt);

/* Each trigger's and action's tests and actions; each behavior's phases; who starts whom, in connected parts. */
void tm_add_flows(TmView *view);
void tm_add_phases(TmView *view);
void tm_add_links(TmView *view);
