using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>Keeps one session's tokens, as text, between runs. It is called on the client's context.</summary>
    public interface ITokenStorage
    {
        /// <summary>Gives null or empty text if nothing is stored.</summary>
        Task<string> LoadAsync();

        Task SaveAsync(string tokens);

        Task ClearAsync();
    }
}
