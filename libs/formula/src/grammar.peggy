// The formula language. It builds the tree of `tree.ts`; `at` is an offset into the text.
// Alternatives differ within their first two tokens, so parsing takes linear time.

{{
  const chain = (head, tail) =>
    tail.reduce((left, { operator, at, right }) => ({ kind: 'binary', at, operator, left, right }), head);
}}

{
  let depth = 0;
  let openBrackets = 0;
}

Statements = Gap @Statement|.., Separator| Gap

Separator = _ (";" / Newline) Gap

Statement = If / Return / Assignment / value:Expression { return { kind: 'result', at: offset(), value }; }

If = "if" !NamePart __ test:Bracketed __ yes:Branch no:(Gap "else" !NamePart __ @Branch)? {
  return { kind: 'if', at: offset(), test, yes, no: no ?? [] };
}

Branch = Enter @("{" @Statements "}" / only:Statement { return [only]; }) Leave

Return = "return" !NamePart _ value:Expression { return { kind: 'return', at: offset(), value }; }

Assignment = ("def" !NamePart _)? name:Word _ update:Update __ value:Expression {
  const at = offset();
  if (update) value = { kind: 'binary', at, operator: update, left: { kind: 'name', at, name }, right: value };
  return { kind: 'assign', at, name, value };
}

Update "an operator" = @$[-+*/]? "=" !"="

Expression = Enter value:Choice? Leave &{ return value !== null; } { return value; }

Choice = test:Or arms:(__ Question __ @Expression __ ":" __ @Expression)? {
  return arms ? { kind: 'choice', at: offset(), test, yes: arms[0], no: arms[1] } : test;
}

Or         = head:And        tail:(__ o:OrSign       __ right:And        { return { ...o, right }; })* { return chain(head, tail); }
And        = head:Equality   tail:(__ o:AndSign      __ right:Equality   { return { ...o, right }; })* { return chain(head, tail); }
Equality   = head:Comparison tail:(__ o:EqualitySign __ right:Comparison { return { ...o, right }; })* { return chain(head, tail); }
Comparison = head:Sum        tail:(__ o:OrderSign    __ right:Sum        { return { ...o, right }; })* {
  if (tail.length > 1) options.refuse('Comparisons do not chain. Write a < b && b < c.', tail[1].at);
  return chain(head, tail);
}
Sum        = head:Product    tail:(o:SumSign         __ right:Product    { return { ...o, right }; })* { return chain(head, tail); }
Product    = head:Unary      tail:(__ o:ProductSign  __ right:Unary      { return { ...o, right }; })* { return chain(head, tail); }

Question     "an operator" = "?"
OrSign       "an operator" = "||"          { return { operator: text(), at: offset() }; }
AndSign      "an operator" = "&&"          { return { operator: text(), at: offset() }; }
EqualitySign "an operator" = ("==" / "!=") { return { operator: text(), at: offset() }; }
OrderSign    "an operator" = [<>] "="?     { return { operator: text(), at: offset() }; }
ProductSign  "an operator" = ("*" !"*" / [/%]) { return { operator: text(), at: offset() }; }

// Any operator may begin a line and continue the one before, but a minus may also begin a new statement.
SumSign "an operator"
  = _ @PlusOrMinus
  / __ @(&("+" / &{ return openBrackets > 0; }) @PlusOrMinus)
  / __ minus:PlusOrMinus [ \t] {
    options.refuse('This minus could subtract or begin a new statement. To subtract, end the line before with it.', minus.at);
  }

PlusOrMinus = [-+] { return { operator: text(), at: offset() }; }

Unary = signs:(@UnarySign _)* operand:Primary {
  return signs.reduceRight((inner, sign) => ({ kind: 'unary', ...sign, operand: inner }), operand);
}

UnarySign "a value" = [-+!] { return { operator: text(), at: offset() }; }

Primary = Number / String / Boolean / NameOrCall / &"(" @Bracketed

Bracketed = Open @Expression Close

NameOrCall = name:Name args:(_ &"(" Open @Argument|.., __ "," __| Close)? {
  return args ? { kind: 'call', at: offset(), name, args } : { kind: 'name', at: offset(), name };
}

Argument = label:Label? value:Expression { return { at: offset(), label, value }; }

Label "a value" = @Word _ ":" __

Open = "(" __ { openBrackets++; }
Close = __ ")" { openBrackets--; }

Enter = "" { if (++depth > options.maxDepth) options.tooDeep(offset()); }
Leave = "" { depth--; }

Number "a value" = ([0-9]+ ("." [0-9]+)? / "." [0-9]+) ("e"i [-+]? [0-9]+)? {
  return { kind: 'literal', at: offset(), value: Number(text()) };
}

String "a value"
  = value:('"' @$[^"\r\n]* '"' / "'" @$[^'\r\n]* "'") { return { kind: 'literal', at: offset(), value }; }
  / ["'] { options.refuse('This text has no closing quote.', offset()); }

Boolean "a value" = ("true" / "false") !NamePart { return { kind: 'literal', at: offset(), value: text() === 'true' }; }

Name "a value" = $(Word ("." NamePart+)*)

Word "a value" = !Keyword @$([\p{L}_] NamePart*)

Keyword = ("if" / "else" / "return" / "def" / "true" / "false") !NamePart

NamePart = [\p{L}\p{M}\p{N}_]

Newline "a new line" = [\r\n]

Blank "space"
  = [\t\p{Zs}\uFEFF]
  / ("//" / "#") [^\r\n]*
  / "/*" (!"*/" .)* "*/"
  / "/*" { options.refuse('This comment has no closing */.', offset()); }

_ "space" = Blank*
__ "space" = (Blank / Newline)*
Gap "space" = (Blank / Newline / ";")*
