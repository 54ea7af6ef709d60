//! What each kind of node in five grammars is for. Above this table, all languages look alike.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Function,
    Block,
    If,
    Else,
    /// A label of a `switch`, with its statements.
    Case,
    Loop,
    /// The `for` of a comprehension.
    Comprehension,
    /// `a ? b : c`
    Ternary,
    /// `continue`, `break` or `return`.
    Jump,
    Declaration,
    /// A target and a value: an assignment, or one variable of a declaration.
    Assignment,
    /// `++` or `--`.
    Update,
    /// Two operands, and an operator between them.
    Binary,
    /// `a[i]`
    Element,
    /// `a.b`
    Member,
    Call,
    Name,
    Number,
    Truth,
    /// A string or a character.
    Text,
    /// `None` or `null`.
    Null,
    List,
    /// A key and its value in a dictionary.
    Entry,
    Parentheses,
    /// What stands here must be known when the program is compiled.
    Constant,
    Comment,
    Other,
}

pub(super) fn grammar(language: Language) -> Option<tree_sitter::Language> {
    Some(match language {
        Language::C => tree_sitter_c::LANGUAGE.into(),
        Language::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        Language::Java => tree_sitter_java::LANGUAGE.into(),
        Language::Python => tree_sitter_python::LANGUAGE.into(),
        Language::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
        _ => return None,
    })
}

pub(super) fn role_of(kind: &str) -> Role {
    const KINDS: [(Role, &str); 26] = [
        (
            Role::Function,
            "function_definition function_declaration function_expression arrow_function \
             method_declaration method_definition constructor_declaration lambda_expression",
        ),
        (Role::Block, "compound_statement block statement_block constructor_body module program"),
        (Role::If, "if_statement elif_clause"),
        (Role::Else, "else_clause"),
        (Role::Case, "case_statement switch_case switch_block_statement_group"),
        (
            Role::Loop,
            "for_statement while_statement do_statement for_range_loop enhanced_for_statement \
             for_in_statement",
        ),
        (Role::Comprehension, "for_in_clause"),
        (Role::Ternary, "conditional_expression ternary_expression"),
        (Role::Jump, "continue_statement break_statement return_statement"),
        (
            Role::Declaration,
            "declaration local_variable_declaration field_declaration lexical_declaration \
             variable_declaration",
        ),
        (
            Role::Assignment,
            "assignment assignment_expression augmented_assignment augmented_assignment_expression \
             init_declarator variable_declarator preproc_def",
        ),
        (Role::Update, "update_expression"),
        (Role::Binary, "binary_expression binary_operator boolean_operator comparison_operator"),
        (Role::Element, "subscript subscript_expression array_access"),
        (Role::Member, "attribute field_expression field_access member_expression"),
        (Role::Call, "call call_expression method_invocation"),
        (Role::Name, "identifier"),
        (Role::Number, "integer number number_literal decimal_integer_literal preproc_arg"),
        (Role::Truth, "true false"),
        (Role::Text, "string string_literal char_literal character_literal"),
        (Role::Null, "none null null_literal nullptr"),
        (
            Role::List,
            "list tuple array initializer_list array_initializer expression_list pattern_list \
             tuple_pattern list_pattern array_pattern structured_binding_declarator",
        ),
        (Role::Entry, "pair"),
        (Role::Parentheses, "parenthesized_expression condition_clause"),
        (Role::Constant, "array_declarator template_argument_list enumerator switch_label"),
        (Role::Comment, "comment line_comment block_comment"),
    ];
    let lists = |kinds: &str| kinds.split(' ').any(|known| known == kind);
    KINDS.iter().find(|(_, kinds)| lists(kinds)).map_or(Role::Other, |&(role, _)| role)
}
