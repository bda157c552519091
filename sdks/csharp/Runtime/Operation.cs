using System.Collections.Generic;

namespace Guildhall
{
    /// <summary>How one operation travels. The generator writes one for each.</summary>
    internal sealed class Operation
    {
        public readonly string Name;
        public readonly string Method;

        /// <summary>Each {name} is a field of the input.</summary>
        public readonly string Path;

        /// <summary>Needs no access token.</summary>
        public bool IsPublic;

        /// <summary>Its reply never changes, so it goes by REST, where it is compressed and may be cached.</summary>
        public bool IsImmutable;

        public int LargestBodyBytes = 256 * 1024;

        /// <summary>The header that carries each of these input fields.</summary>
        public Dictionary<string, string> Headers = new Dictionary<string, string>();

        /// <summary>The input field that is the whole body of the request.</summary>
        public string BodyField;

        /// <summary>The output field that is the whole body of the reply.</summary>
        public string ReplyField;

        /// <summary>The output field that the ETag carries.</summary>
        public string ETagField;

        public Operation(string name, string method, string path)
        {
            Name = name;
            Method = method;
            Path = path;
        }

        public bool IsRead => Method == "GET";
    }
}
