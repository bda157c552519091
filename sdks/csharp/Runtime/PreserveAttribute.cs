using System;

namespace Guildhall
{
    /// <summary>
    /// Keeps what only Json.NET's reflection uses from being stripped. Unity's linker honours any attribute of this
    /// name, whereas it reads no link.xml from a package.
    /// </summary>
    [AttributeUsage(AttributeTargets.All, Inherited = false)]
    internal sealed class PreserveAttribute : Attribute
    {
    }
}
