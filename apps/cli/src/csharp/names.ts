/** The framework's types that the runtime names. A generated type of the same name would hide one from it. */
const FRAMEWORK_TYPES = `Action ArgumentException ArgumentNullException ArgumentOutOfRangeException Attribute
  AttributeTargets ByteArrayContent CancellationToken CancellationTokenSource ClientWebSocket CultureInfo DateParseHandling
  DateTimeOffset DateTimeStyles DecompressionMethods EncoderFallbackException Encoding Exception FormatException
  FormattableString Formatting Guid Guildhall HttpClient HttpClientHandler HttpMethod HttpRequestMessage IDisposable
  Interlocked InvalidOperationException JObject JToken JTokenType JValue JsonConverter JsonException JsonReader
  JsonReaderException JsonSerializer JsonSerializerSettings JsonTextReader JsonToken JsonWriter Math MemoryStream
  MetadataPropertyHandling NotSupportedException NullValueHandling NumberStyles ObjectDisposedException
  OperationCanceledException Random Regex SendOrPostCallback ServicePointManager Stopwatch StringBuilder StringComparison
  StringReader SynchronizationContext System Task TaskCreationOptions ThreadPool TimeSpan Timeout Timer Type UTF8Encoding
  Uri UriKind WebSocketMessageType`.split(/\s+/);

const GENERATED_TYPES = ['AotCollections', 'Operations', 'Pushes'];

/** Every class inherits these. The last is named in the attributes of generated properties. */
const INHERITED_MEMBERS = [
  ...'Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString'.split(' '),
  'NullValueHandling',
];

/** Json.NET takes `FooSpecified` and `ShouldSerializeFoo` as switches for the property `Foo`. */
const SWITCH = /.Specified$|^Should(Des|S)erialize./;

/** `end_turn` gives `EndTurn`. No keyword can result, since those are all in lower case. */
function identifier(text: string): string {
  const words = text.normalize('NFC').match(/(?:(?=[\0-\uffff])[\p{L}\d])+/gu) ?? [];
  const name = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');
  return /^\d|^$/.test(name) ? `_${name}` : name;
}

/** Hands out the names of one C# scope. */
export class Scope {
  private readonly taken: Set<string>;

  /** A name that is taken gets the suffix, and then a number. */
  constructor(
    reserved: Iterable<string>,
    private readonly suffix: string,
  ) {
    this.taken = new Set(reserved);
  }

  get names(): string[] {
    return [...this.taken];
  }

  claim(text: string): string {
    const wanted = identifier(text);
    let name = this.taken.has(wanted) || SWITCH.test(wanted) ? wanted + this.suffix : wanted;
    for (let number = 2; this.taken.has(name); number++) name = `${wanted}${this.suffix}${number}`;
    this.taken.add(name);
    return name;
  }
}

const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name!);

/** `runtime` is the hand-written sources, which share the namespace. */
export const typeScope = (runtime: string): Scope =>
  new Scope(
    [
      ...FRAMEWORK_TYPES,
      ...GENERATED_TYPES,
      ...matches(runtime, /^ {4}[a-z ]+ (?:class|struct|interface|enum) (\w+)/gm),
    ],
    'Data',
  );

/** A member may not have the name of its class. */
export const memberScope = (className: string, ...taken: string[]): Scope =>
  new Scope([className, ...INHERITED_MEMBERS, ...taken], 'Value');

/** For the names of operations, to which `Async` is added. `client` is the client's hand-written part. */
export const callScope = (client: string): Scope =>
  new Scope(['Operations', ...INHERITED_MEMBERS, ...matches(client, /^ {8}[a-z ]*Task\S* (\w+)Async\b/gm)], 'Call');
